#include "content/migration/inheritance.h"
#include "content/migration/passes.h"
#include "content/migration/references.h"
#include "content/migration/tree_edits.h"
#include "content/tiled/prefab_classes.h"
#include "content/tiled/tiled_values.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"

#include <set>

namespace pinion::migration {
namespace {

/// What an object has from its template and its tile, which are read in today's names.
struct TiledBase {
    std::string className;
    /// Of their properties, in lower case.
    std::set<std::string> names;

    void Take(AssetLoad& load, const XmlElement& root, const XmlElement& holder, bool isOwn) {
        if (className.empty()) className = Trim(holder.Value("class", holder.Value("type")));
        if (const XmlElement* properties = isOwn ? nullptr : holder.Child("properties")) {
            for (const XmlElement& property : properties->children) names.insert(ToLower(property.Value("name")));
        }
        const auto beside = [&](std::string_view path) {
            return ReadTiledFile(load, PathBeside(root.position.file.View(), path), "tileset template",
                                 holder.position);
        };
        if (isOwn && holder.Attribute("template") != nullptr) {
            const XmlDocument file = beside(holder.Value("template"));
            if (const XmlElement* object = file.Root().Child("object")) Take(load, file.Root(), *object, false);
        }
        if (!holder.Is("object") || holder.Attribute("gid") == nullptr) return;
        const auto number = [](const XmlElement& element, std::string_view name) {
            return ParseAttribute(RequireAttribute(element, name),
                                  [](std::string_view text) { return ParseInteger(text, 0, UINT32_MAX); });
        };
        const int64_t gid = number(holder, "gid") & kTileNumberMask;
        const XmlElement* use = nullptr;
        for (const XmlElement& each : root.children) {
            if (each.Is("tileset") && number(each, "firstgid") <= gid) use = &each;
        }
        if (use == nullptr) return;
        const auto file =
            use->Attribute("source") != nullptr ? std::optional(beside(use->Value("source"))) : std::nullopt;
        for (const XmlElement& tile : (file ? file->Root() : *use).children) {
            if (tile.Is("tile") && number(tile, "id") == gid - number(*use, "firstgid")) Take(load, root, tile, false);
        }
    }
};

// The `Sword/Hitbox2D.Damage` properties of one object or tile.
class TiledPropertyChanger {
public:
    TiledPropertyChanger(const Pass& pass, PrefabClasses& classes, const XmlElement& root, const XmlElement& holder)
        : pass_(pass), change_(pass.Current()), classes_(classes), root_(root), holder_(holder) {}

    void Run(XmlElement& properties) {
        for (XmlElement& property : properties.children) {
            const std::string name(property.Value("name"));
            if (XmlElement* members = FindChild(property, "properties")) {
                // A property of a Tiled class: its own name is the owner's, and its members are the fields.
                for (XmlElement& member : members->children) {
                    const auto [owner, field] = ChangeOne(member, name, std::string(member.Value("name")));
                    SetValue(property, "name", owner);
                    SetValue(member, "name", field);
                }
            } else if (const size_t dot = name.rfind('.'); dot != std::string::npos) {
                const auto [owner, field] = ChangeOne(property, name.substr(0, dot), name.substr(dot + 1));
                SetValue(property, "name", fmt::format("{}.{}", owner, field));
            }
        }
        for (const auto& [name, value] : defaults_) {
            if (names_.contains(ToLower(name))) continue;
            XmlElement& property = AddChild(properties, "property", properties.children.size());
            SetValue(property, "name", name);
            SetValue(property, "value", value);
        }
    }

private:
    // What the node at `path` has from its prefab. Unknown when a template or a tile supplies the class.
    std::optional<std::vector<Owner>> Inherited(std::string_view path) {
        const std::string_view className = Trim(holder_.Value("class", holder_.Value("type")));
        if (className.empty() && (holder_.Attribute("template") != nullptr || holder_.Attribute("gid") != nullptr))
            return {};
        return InheritedFrom(className, path);
    }

    std::optional<std::vector<Owner>> InheritedFrom(std::string_view className, std::string_view path) {
        const Name prefab = classes_.PrefabOf(Name(className), holder_.position);
        SharedShape shape =
            prefab.Empty() ? std::make_shared<NodeShape>() : PrefabShape(pass_.load, prefab.View(), holder_.position);
        for (size_t slash = path.find('/'); slash != std::string_view::npos; slash = path.find('/')) {
            const auto child = std::ranges::find(shape->children, path.substr(0, slash), &NodeShape::name);
            if (child == shape->children.end()) return {};
            shape = SharedShape(*child);
            path.remove_prefix(slash + 1);
        }
        std::vector<Owner> owners;
        for (const PartShape& part : shape->parts) owners.push_back(FollowBack(pass_.remaining, part.owner));
        return owners;
    }

    // Whether the property itself is what gives the node the changed component.
    bool AddsSubject(std::string_view path) {
        const std::optional<std::vector<Owner>> owners = Inherited(path);
        return owners &&
               std::ranges::none_of(*owners, [&](const Owner& each) { return each.Is(change_.subject.owner); });
    }

    // As AddsSubject, with the object's template and tile too. One of them that names the component is pinned itself.
    bool IntroducesSubject(const std::string& path) {
        TiledBase base;
        base.Take(pass_.load, root_, holder_, true);
        const auto isNamedBy = [&](const std::string& name) {
            const auto names = [&](const Owner& owner) {
                return name.substr(0, name.rfind('.')) == ToLower(path + owner.name);
            };
            return names(change_.subject.owner) ||
                   names(Follow(pass_.remaining, {change_.subject.owner}).value().owner);
        };
        const std::optional<std::vector<Owner>> owners = InheritedFrom(base.className, path);
        return owners && std::ranges::none_of(base.names, isNamedBy) &&
               std::ranges::none_of(*owners, [&](const Owner& each) { return each.Is(change_.subject.owner); });
    }

    // `Script.Speed` means the node's first script.
    Owner FirstScript(std::string_view path, std::string_view field, SourcePosition position) {
        const std::optional<std::vector<Owner>> owners = Inherited(path);
        if (!owners && change_.subject.owner.isScript && EqualsIgnoreCase(field, change_.subject.name)) {
            FailAt(position, "{}, and this may or may not be that script; write its class in place of 'Script'",
                   change_.Describe());
        }
        for (const Owner& owner : owners.value_or(std::vector<Owner>())) {
            if (owner.isScript) return owner;
        }
        return {true, "Script"};
    }

    std::pair<std::string, std::string> ChangeOne(XmlElement& property, const std::string& written,
                                                  const std::string& field) {
        const std::string path = written.substr(0, written.rfind('/') + 1);
        const std::string name = written.substr(path.size());
        const bool isFirstScript = EqualsIgnoreCase(name, "Script");
        const Member before{isFirstScript ? FirstScript(path, field, property.position)
                                          : OwnerMeant(pass_.Types(), change_, name, field),
                            field};
        RewriteValue(property, "value", [&](std::string_view value) {
            if (!isFirstScript || !EqualsIgnoreCase(field, "Class"))
                return MigrateValue(pass_.Types(), pass_.remaining, before, value);
            return change_.Follow({{true, std::string(value)}}).value().owner.name;
        });
        const std::optional<Member> after = change_.Follow(before);
        const bool replaces = change_.kind == Change::Kind::ReplaceComponent;
        if (before.owner.Is(change_.subject.owner)) {
            if (replaces && (!after || AddsSubject(path))) {
                FailAt(property.position, "{}, which this property cannot follow; set it in a prefab instead",
                       change_.Describe());
            }
            if (replaces) NoteUse(pass_, after.value(), property.position);
            if (change_.kind == Change::Kind::PinDefault && IntroducesSubject(path)) {
                defaults_[written + '.' + change_.subject.name] = change_.to;
            }
        }
        // A replacement could come before the script that was first, so that one is named from here on.
        const std::string owner = isFirstScript && !replaces ? written : path + after.value().owner.name;
        if (!names_.insert(ToLower(owner + '.' + after.value().name)).second) {
            FailAt(property.position, "{}, after which '{}.{}' would be set twice here; remove one of the two values",
                   change_.Describe(), owner, after.value().name);
        }
        return {owner, after.value().name};
    }

    const Pass& pass_;
    const Change& change_;
    PrefabClasses& classes_;
    const XmlElement& root_;
    const XmlElement& holder_;
    std::set<std::string> names_;
    std::map<std::string, std::string> defaults_;
};

void ChangeTiledElement(const Pass& pass, PrefabClasses& classes, const XmlElement& root, XmlElement& element) {
    XmlElement* properties = element.Is("object") || element.Is("tile") ? FindChild(element, "properties") : nullptr;
    if (properties != nullptr) TiledPropertyChanger(pass, classes, root, element).Run(*properties);
    for (XmlElement& child : element.children) ChangeTiledElement(pass, classes, root, child);
}

} // namespace

void ChangeTiledProperties(const Pass& pass, XmlElement& element) {
    PrefabClasses classes(pass.load);
    ChangeTiledElement(pass, classes, element, element);
}

} // namespace pinion::migration
