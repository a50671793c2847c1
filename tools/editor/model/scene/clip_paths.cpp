#include "editor/model/scene/clip_paths.h"

#include "anim/field_path.h"
#include "content/xml_editor.h"
#include "core/text.h"
#include "editor/model/scene/field_rules.h"
#include "script/survey.h"

#include <numeric>

namespace pinion::editor {
namespace {

/// One path in a clip or a controller.
struct ClipPath {
    std::string file;
    const XmlElement* element;
    const XmlAttribute* attribute;
    /// From the Animator to where it starts. A key's or an argument's starts at its track's node.
    std::string start;

    std::string Text() const { return std::string(Trim(attribute->value)); }
};

/// Finds the paths that Animators follow, and reads each file once.
class ClipReading {
public:
    explicit ClipReading(const EditedProject& project) : project_(project) {}

    /// With `onlyWritten`, not those of clips that a prefab chose.
    void EachPath(const SceneTree& tree, bool onlyWritten, FunctionRef<void(const SceneNode&, const ClipPath&)> visit) {
        const Description* animator = project_.Types().FindComponent("Animator");
        for (const SceneNode& node : tree.nodes) {
            if (std::ranges::count(node.data->components, animator, &ComponentTemplate::type) == 0) continue;
            for (const std::string& file : FilesOf(node, onlyWritten ? tree.expanded.file : Name())) {
                for (const ClipPath& path : Read(file).paths) visit(node, path);
            }
        }
    }

    const XmlDocument& Document(const std::string& file) { return *Read(file).xml; }

private:
    struct File {
        std::optional<XmlDocument> xml;
        /// Those of a controller's clip files too.
        std::vector<ClipPath> paths;
    };

    // Those that its Animator names, and those that its scripts may play.
    std::set<std::string> FilesOf(const SceneNode& node, Name writtenIn) {
        std::set<std::string> files;
        const auto add = [&](std::string_view text, SourcePosition position) {
            if ((writtenIn.Empty() || position.file == writtenIn) && project::ExtensionPart(text) == "xml")
                files.emplace(Trim(text));
        };
        for (const ComponentTemplate& component : node.data->components) {
            for (const FieldValue& value : component.fields) {
                if (value.field->asset == AssetKind::Clip || value.field->asset == AssetKind::Controller)
                    add(value.value.As<std::string_view>(), value.position);
            }
            for (const Extra& extra : component.extras) {
                for (const std::string& item : extra.items) add(item, extra.position);
            }
            const script::ScriptClassInfo* type = ClassOf(project_, component);
            if (type == nullptr || node.base != nullptr) continue;
            for (const script::StringLiteral& literal : LiteralsOf(type->position.file))
                add(literal.text, component.position);
        }
        return files;
    }

    const std::vector<script::StringLiteral>& LiteralsOf(Name source) {
        const auto [known, isNew] = literals_.try_emplace(std::string(source.View()));
        try {
            if (isNew)
                known->second = script::SurveySource({known->first, project_.Files().ReadText(known->first)}).literals;
        } catch (const Error&) {
            known->second.clear();
        }
        return known->second;
    }

    const File& Read(const std::string& written) {
        static const File none;
        try {
            const auto [known, isNew] = files_.try_emplace(NormalizePath(written));
            const std::string& path = known->first;
            if (!isNew) return known->second;
            const EditedFile* open = project_.FindOpen(path);
            const XmlElement& root =
                known->second.xml
                    .emplace(open != nullptr ? open->Xml() : XmlDocument(project_.Files().Read(path), Name(path)))
                    .Root();
            std::vector<ClipPath> paths;
            if (root.Is("Clip") || root.Is("Controller")) ListPaths(path, root, root, paths);
            known->second.paths = std::move(paths);
            return known->second;
        } catch (const Error&) {
            // The check says what is wrong with it.
            return none;
        }
    }

    bool KeysNodes(const XmlElement& track) const {
        try {
            const FieldPath field(project_.Types(), track.Value("Field"));
            return !field.InScript() && field.FieldType().kind == Kind::Node;
        } catch (const Error&) {
            return false;
        }
    }

    void ListPaths(const std::string& file, const XmlElement& parent, const XmlElement& element,
                   std::vector<ClipPath>& paths) {
        const bool isValue = element.Is("Arg") ? EqualsIgnoreCase(Trim(element.Value("Type")), "node")
                                               : element.Is("Key") && parent.Is("Property") && KeysNodes(parent);
        const XmlAttribute* path = element.Attribute(element.Is("Controller") ? "Sprite" : isValue ? "Value" : "Node");
        const std::string_view start = isValue ? Trim(parent.Value("Node")) : "";
        if (path != nullptr) paths.push_back({file, &element, path, start.empty() ? "." : std::string(start)});
        if (element.Is("State") && element.Attribute("Clip") != nullptr) {
            const std::vector<ClipPath>& more = Read(std::string(element.Value("Clip"))).paths;
            paths.insert(paths.end(), more.begin(), more.end());
        }
        for (const XmlElement& child : element.children) ListPaths(file, element, child, paths);
    }

    const EditedProject& project_;
    std::map<std::string, File> files_;
    std::map<std::string, std::vector<script::StringLiteral>> literals_;
};

/// What each Animator that follows a path wants it to be.
class ClipVotes {
public:
    void Add(const ClipPath& path, std::string wanted) {
        anyChange = anyChange || wanted != path.Text();
        votes_.try_emplace(path.attribute, Vote{path, {}}).first->second.wanted.insert(std::move(wanted));
    }

    UnsavedFiles Result(ClipReading& reading) const {
        std::map<std::string, XmlEditor> editors;
        for (const auto& [attribute, vote] : votes_) {
            if (vote.wanted.size() != 1 || vote.wanted.contains(vote.path.Text())) continue;
            XmlEditor& editor = editors.try_emplace(vote.path.file, reading.Document(vote.path.file)).first->second;
            editor.SetAttribute(*vote.path.element, attribute->name, *vote.wanted.begin());
        }
        UnsavedFiles files;
        for (const auto& [file, editor] : editors) files[file] = editor.Apply().Bytes();
        return files;
    }

    bool anyChange = false;

private:
    struct Vote {
        ClipPath path;
        std::set<std::string> wanted;
    };
    std::map<const XmlAttribute*, Vote> votes_;
};

struct RenamedPart {
    SourcePosition source;
    Name from;
    Name to;
};

std::vector<RenamedPart> RenamedPartsOf(const SceneDocument& scene) {
    std::vector<RenamedPart> parts;
    const SceneTree saved = scene.IsPrefab() ? scene.SavedTree() : SceneTree{};
    for (const SceneNode& old : saved.nodes) {
        const SceneNode* now = scene.Tree().Find(old.key);
        if (now != nullptr && now->data->name != old.data->name && !now->data->name.Empty())
            parts.push_back({old.data->source, old.data->name, now->data->name});
    }
    return parts;
}

// The path of an Animator in another file, which may lead into an instance of the prefab whose parts were renamed.
std::string ThroughRenamedParts(const SceneTree& tree, const SceneNode& start, std::string_view path,
                                const std::vector<RenamedPart>& parts) {
    std::string renamed;
    for (size_t begin = 0, end = 0; begin < path.size(); begin = end + 1) {
        end = std::min(path.find_first_of("/\\", begin), path.size());
        const std::string_view name = path.substr(begin, end - begin);
        const SceneNode* node = tree.Follow(&start, path.substr(0, end));
        const bool takesName = node != nullptr && node->base != nullptr &&
                               (node->inherited || node->element->Attribute("Name") == nullptr);
        const auto part = takesName ? std::ranges::find(parts, node->base->source, &RenamedPart::source) : parts.end();
        renamed.append(part != parts.end() && part->from == name ? part->to.View() : name).append(path.substr(end, 1));
    }
    return renamed;
}

void EachOtherTree(const SceneDocument& scene, FunctionRef<void(const SceneTree&)> visit) {
    EditedProject& project = scene.Owner();
    for (const std::string& path : project.Files().List(".xml")) {
        if (const auto* open = dynamic_cast<const SceneDocument*>(project.FindOpen(path))) {
            if (open != &scene) visit(open->Tree());
            continue;
        }
        try {
            const XmlDocument xml = migration::MigrateFile(project.Assets(), path)->Spliced();
            if (!xml.Root().Is("Scene") && !xml.Root().Is("Prefab")) continue;
            std::vector<uint64_t> keys(CountNodeElements(xml.Root()));
            std::iota(keys.begin(), keys.end(), 1);
            visit(ExpandScene(project.Assets(), xml, keys));
        } catch (const Error&) {
            continue;
        }
    }
}

} // namespace

void ClipPaths::Note(const SceneDocument& scene) {
    const SceneTree& tree = scene.Tree();
    ClipReading(scene.Owner()).EachPath(tree, false, [&](const SceneNode& animator, const ClipPath& path) {
        const SceneNode* start = tree.Follow(&animator, path.start);
        const SceneNode* target = start != nullptr ? tree.Follow(start, path.Text()) : nullptr;
        if (target == nullptr) return;
        Ends& known = targets_[{animator.key, path.start, path.Text()}];
        if (tree.Find(known.target) == nullptr) known = {start->key, target->key};
    });
}

const UnsavedFiles& ClipPaths::Mended(const SceneDocument& scene) {
    uint64_t revisions = 0;
    for (const EditedFile* file : scene.Owner().OpenFiles()) revisions += file->Revision();
    if (std::exchange(revisions_, revisions) == revisions) return mended_;
    mended_.clear();
    if (!scene.Modified() || !scene.Owner().IsProject()) return mended_;
    const std::vector<RenamedPart> parts = RenamedPartsOf(scene);
    if (targets_.empty() && parts.empty()) return mended_;

    const SceneTree& tree = scene.Tree();
    ClipReading reading(scene.Owner());
    ClipVotes votes;
    reading.EachPath(tree, false, [&](const SceneNode& animator, const ClipPath& path) {
        const std::string text = path.Text();
        const auto known = targets_.find({animator.key, path.start, text});
        const SceneNode* start =
            known != targets_.end() ? tree.Find(known->second.start) : tree.Follow(&animator, path.start);
        if (start == nullptr) return;
        const SceneNode* now = tree.Follow(start, text);
        const SceneNode* meant = known != targets_.end() ? tree.Find(known->second.target) : nullptr;
        try {
            if (meant != nullptr && meant != now) {
                votes.Add(path, tree.PathBetween(text.starts_with('/') ? nullptr : start, *meant));
            } else if (now != nullptr) {
                votes.Add(path, text);
            }
        } catch (const Error&) {
            // No path leads to a node with no name of its own.
            return;
        }
    });
    if (!votes.anyChange && parts.empty()) return mended_;
    EachOtherTree(scene, [&](const SceneTree& other) {
        reading.EachPath(other, true, [&](const SceneNode& animator, const ClipPath& path) {
            const SceneNode* start = other.Follow(&animator, path.start);
            if (start != nullptr && other.Follow(start, path.Text()) != nullptr)
                votes.Add(path, ThroughRenamedParts(other, *start, path.Text(), parts));
        });
    });
    return mended_ = votes.Result(reading);
}

std::vector<std::string> ClipPaths::Write(const SceneDocument& scene, const UnsavedFiles& mended) {
    EditedProject& project = scene.Owner();
    std::vector<std::string> paths;
    project::Plan plan;
    for (const auto& [path, bytes] : mended) {
        paths.push_back(path);
        EditedFile* open = project.FindOpen(path);
        if (open == nullptr || !open->Modified()) plan.writes.push_back({path, bytes});
        if (open != nullptr) open->ReplaceText("Rename from a Scene", bytes);
    }
    try {
        if (!plan.Empty()) project::Transaction(project.Files()).Commit(plan);
    } catch (const Error& error) {
        Fail("{} is saved, but its clips still have the old names: {}", scene.Path(), error.what());
    }
    project.FilesChanged(paths);
    // So that they follow an undo too.
    if (!std::exchange(targets_, {}).empty()) Note(scene);
    revisions_ = 0;
    return paths;
}

} // namespace pinion::editor
