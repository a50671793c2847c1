#include "content/scene_reader.h"

#include "content/template_fields.h"
#include "content/xml_reading.h"
#include "core/text.h"

#include <optional>
#include <unordered_map>

namespace pinion {
namespace {

// Finds what an element repeats: the nth with some key overrides the nth inherited item with that key.
class OverrideMatcher {
public:
    void Inherit(std::string_view key, size_t index) { inherited_[key].indices.push_back(index); }
    std::optional<size_t> Match(std::string_view key) {
        const auto found = inherited_.find(key);
        if (found == inherited_.end() || found->second.taken == found->second.indices.size()) return {};
        return found->second.indices[found->second.taken++];
    }

private:
    struct Candidates {
        std::vector<size_t> indices;
        size_t taken = 0;
    };
    std::unordered_map<std::string_view, Candidates> inherited_;
};

class SceneReader {
public:
    SceneReader(AssetLoad& load, ExpandedFile& result, DraftSupplier known = {})
        : load_(load), problems_(load.diagnostics), fields_(load), result_(result), known_(std::move(known)) {}

    void Read(std::string_view rootName) {
        const XmlDocument document = load_.ReadXml(load_.Path());
        CheckRoot(document.Root(), rootName);
        Read(document, rootName);
    }

    void Read(const XmlDocument& document, std::string_view rootName) {
        const XmlElement& root = document.Root();
        CheckAttributes(root, {"Version", "Migration"}, problems_);
        CheckNoText(root, problems_);
        GetPrefabsUnder(root);
        std::vector<DraftNode> top;
        top.reserve(root.children.size());
        for (const XmlElement& child : root.children) {
            if (child.Is("Node")) {
                ReadNewNode(child, top.emplace_back());
            } else {
                problems_.Error(child.position,
                                fmt::format("only <Node> can be directly inside <{}>, not <{}>", rootName, child.name));
            }
        }
        const bool isPrefab = rootName == "Prefab";
        if (isPrefab && top.size() != 1) {
            FailAt(top.empty() ? root.position : top[1].node.source, "a prefab holds exactly one <Node> at its top");
        }
        result_.file = document.File();
        result_.nodes.reserve(expected_.nodes);
        result_.origins.reserve(expected_.nodes);
        FlattenDrafts(load_, std::move(top), isPrefab, result_);
    }

private:
    // Before anything is copied, so that too large an expansion is refused at once.
    void GetPrefabsUnder(const XmlElement& parent) {
        for (const XmlElement& element : parent.children) {
            if (!element.Is("Node")) continue;
            Expansion size{1, 0};
            if (const XmlAttribute* path = element.Attribute("Prefab")) {
                const auto [known, isNew] = prefabs_.try_emplace(path->value);
                if (isNew) known->second = GetNested(load_, path->value, &ReadPrefabFile, path->position);
                if (known->second != nullptr) size = known->second->size;
                if (isNew && known->second != nullptr) {
                    result_.bytesBehind += size.bytes + known->second->bytesBehind;
                    Expansion(expected_).Add({0, result_.bytesBehind + size.bytes}, element.position);
                }
            }
            StopIfHopeless(problems_, element.position);
            expected_.Add(size, element.position);
            GetPrefabsUnder(element);
        }
    }

    void ReadNewNode(const XmlElement& element, DraftNode& draft) {
        if (!known_ || !known_(element, draft)) ReadNode(element, draft);
    }

    void ReadNode(const XmlElement& element, DraftNode& draft) {
        if (const XmlAttribute* path = element.Attribute("Prefab")) {
            const PrefabFile* prefab = prefabs_.at(path->value).get();
            if (prefab != nullptr && prefab->file != draft.instanceOf) draft = DraftOfPrefab(*prefab);
        }
        draft.node.source = element.position;
        for (const XmlAttribute& attribute : element.attributes) {
            if (attribute.Is("Prefab") || IsXmlToolAttribute(attribute)) continue;
            ReadOrReport(problems_, {},
                         [&] { TemplateFields::Set(draft.node, attribute.name, attribute.value, attribute.position); });
        }
        CheckNoText(element, problems_);
        StopIfHopeless(problems_, element.position);
        ReadComponents(element, draft.node);
        ReadChildren(element, draft);
    }

    void ReadChildren(const XmlElement& element, DraftNode& draft) {
        if (element.Child("Node") == nullptr) return;
        OverrideMatcher matcher;
        for (size_t i = 0; i < draft.children.size(); i++) {
            const Name name = draft.children[i].node.name;
            if (!name.Empty()) matcher.Inherit(name.View(), i);
        }
        for (const XmlElement& child : element.children) {
            if (!child.Is("Node")) continue;
            const std::optional<size_t> inherited = matcher.Match(Trim(child.Value("Name")));
            inherited ? ReadNode(child, draft.children[*inherited]) : ReadNewNode(child, draft.children.emplace_back());
        }
    }

    void ReadComponents(const XmlElement& element, NodeTemplate& node) {
        std::vector<bool> repeated(node.components.size());
        for (const XmlElement& child : element.children) {
            if (child.Is("Node")) continue;
            ReadOrReport(problems_, child.position, [&] { ReadComponent(child, ComponentFor(child, node, repeated)); });
            StopIfHopeless(problems_, child.position);
        }
    }

    // The first inherited component that the element repeats and no earlier one did, or else a new one.
    ComponentTemplate& ComponentFor(const XmlElement& element, NodeTemplate& node, std::vector<bool>& repeated) const {
        const Description& type = fields_.ComponentType(element.name, element.position);
        const std::string_view scriptClass = type.name == "Script" ? Trim(element.Value("Class")) : "";
        for (size_t i = 0; i < repeated.size(); i++) {
            ComponentTemplate& inherited = node.components[i];
            if (repeated[i] || inherited.type != &type) continue;
            if (!scriptClass.empty() && !EqualsIgnoreCase(scriptClass, ScriptClassOf(inherited))) continue;
            repeated[i] = true;
            return inherited;
        }
        if (!type.allowsSeveral && std::ranges::count(node.components, &type, &ComponentTemplate::type) > 0) {
            Fail("a node can have only one {}", type.name);
        }
        return node.components.emplace_back(ComponentTemplate{&type});
    }

    void ReadComponent(const XmlElement& element, ComponentTemplate& component) {
        component.position = element.position;
        component.fields.reserve(element.attributes.size());
        for (const XmlAttribute& attribute : element.attributes) {
            if (IsXmlToolAttribute(attribute)) continue;
            ReadOrReport(problems_, {},
                         [&] { fields_.Set(component, attribute.name, attribute.value, attribute.position); });
        }
        if (!component.type->allowsExtras) return CheckEmpty(element, problems_);
        CheckNoText(element, problems_);
        if (std::ssize(element.children) > kMaxXmlAttributes)
            Fail("more lists than the limit of {}", kMaxXmlAttributes);
        for (const XmlElement& list : element.children) {
            if (component.type->FindField(list.name) != nullptr) {
                problems_.Error(list.position, fmt::format("write '{}' as an attribute", list.name));
            } else if (element.Attribute(list.name) != nullptr || element.Child(list.name) != &list) {
                problems_.Error(list.position, fmt::format("<{}> has '{}' twice", element.name, list.name));
            } else {
                TemplateFields::SetExtra(component, ReadList(list));
            }
        }
    }

    Extra ReadList(const XmlElement& list) {
        Extra extra{Name(list.name), {}, true, list.position};
        CheckAttributes(list, {}, problems_);
        CheckNoText(list, problems_);
        for (const XmlElement& item : list.children) {
            if (!item.Is("Item"))
                FailAt(item.position, "only <Item> can be inside <{}>, not <{}>", list.name, item.name);
            CheckAttributes(item, {"Value"}, problems_);
            if (item.Attribute("Value") != nullptr || !item.children.empty()) CheckEmpty(item, problems_);
            extra.items.emplace_back(item.Value("Value", item.text));
        }
        return extra;
    }

    AssetLoad& load_;
    Diagnostics& problems_;
    TemplateFields fields_;
    ExpandedFile& result_;
    DraftSupplier known_;
    std::unordered_map<std::string_view, std::shared_ptr<const PrefabFile>> prefabs_;
    Expansion expected_;
};

} // namespace

SceneFile ReadSceneFile(AssetLoad& load) {
    SceneFile scene;
    SceneReader(load, scene).Read("Scene");
    return scene;
}

PrefabFile ReadPrefabFile(AssetLoad& load) {
    PrefabFile prefab;
    SceneReader(load, prefab).Read("Prefab");
    return prefab;
}

ExpandedFile ExpandDocument(AssetLoad& load, const XmlDocument& document, const DraftSupplier& known) {
    ExpandedFile file;
    load.diagnostics.onReport = [&load](const Diagnostic&) { load.diagnostics.Clear(); };
    SceneReader(load, file, known).Read(document, "Scene");
    return file;
}

void ReportNestedFailure(AssetLoad& load, std::string_view path, const Error& error, SourcePosition user) {
    const bool isInside = !error.Position().file.Empty();
    load.diagnostics.Error(isInside ? error.Position() : user, error.what());
    if (isInside) load.diagnostics.Error(user, fmt::format("'{}', which is used here, has errors", path));
}

} // namespace pinion
