#include "bindings/bindings.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "content/template_fields.h"
#include "core/text.h"
#include "editor/model/addresses.h"
#include "editor/model/asset_types.h"
#include "editor/model/field_rules.h"
#include "editor/model/inspection.h"
#include "editor/model/node_commands.h"

#include <filesystem>

namespace pinion::cli {
namespace {

using editor::NodeKey;
using editor::SceneDocument;
using editor::SceneNode;

struct SceneOptions {
    std::string file;
    std::string node;
    std::string type;
    std::vector<std::string> rest;
    std::string prefab;
    std::string preset;
};

// Takes off the first argument if it is no `Field=value`.
std::string TakeBareWord(std::vector<std::string>& arguments) {
    if (arguments.empty() || arguments.front().find('=') != std::string::npos) return {};
    std::string word = std::move(arguments.front());
    arguments.erase(arguments.begin());
    return word;
}

editor::NamedValues ParseAssignments(const std::vector<std::string>& arguments) {
    editor::NamedValues values;
    for (const std::string& argument : arguments) {
        const size_t equals = argument.find('=');
        if (equals == std::string::npos || equals == 0) {
            throw WrongCommandLine{fmt::format("'{}' is not Field=value; quote a value that has spaces", argument)};
        }
        values.emplace_back(argument.substr(0, equals), argument.substr(equals + 1));
    }
    return values;
}

std::optional<std::string> TakeAssignment(editor::NamedValues& values, std::string_view name) {
    const auto found =
        std::ranges::find_if(values, [&](const auto& each) { return EqualsIgnoreCase(each.first, name); });
    if (found == values.end()) return {};
    std::string value = found->second;
    values.erase(found);
    return value;
}

// A name may start with its own component. An array takes one assignment for each item.
void Assign(SceneDocument& scene, NodeKey key, int component, const editor::NamedValues& values) {
    std::vector<editor::FieldEdit> edits;
    std::map<std::pair<int, std::string>, std::vector<std::string>> lists;
    const SceneNode& node = scene.Tree().At(key);
    for (const auto& [name, text] : values) {
        const size_t dot = name.rfind('.');
        const int index = dot == std::string::npos ? component : editor::FindComponent(node, name.substr(0, dot));
        const std::string field = name.substr(dot + 1);
        const auto* type =
            index != editor::kNodeItself ? editor::ClassOf(scene.Owner(), node.ComponentAt(index)) : nullptr;
        const auto* info = type != nullptr ? editor::FindExport(*type, field) : nullptr;
        if (info == nullptr || !info->isList) {
            edits.push_back({{key, index, field}, text});
        } else if (std::vector<std::string>& items = lists[{index, info->name}]; !text.empty()) {
            items.push_back(text);
        }
    }
    editor::SetFields(scene, edits);
    for (const auto& [field, items] : lists) editor::SetItems(scene, {key, field.first, field.second}, items);
}

void AddComponentTo(SceneDocument& scene, const SceneOptions& options) {
    editor::NamedValues values = ParseAssignments(options.rest);
    const NodeKey key = editor::FindNode(scene.Tree(), options.node).key;
    const Description* type = scene.Owner().Types().FindComponent(options.type);
    if (type == nullptr && scene.Owner().FindScriptClass(options.type) != nullptr) {
        editor::AttachScript(scene, {key}, options.type);
    } else if (type != nullptr && type->open) {
        editor::AttachScript(scene, {key}, TakeAssignment(values, "Class").value_or(""));
    } else {
        editor::AddComponent(scene, {key}, options.type);
    }
    Assign(scene, key, static_cast<int>(scene.Tree().At(key).data->components.size()) - 1, values);
}

editor::Preset FindPreset(std::string_view name) {
    std::vector<std::string> names;
    for (const editor::Preset& preset : editor::ListPresets()) {
        names.push_back(editor::NameForAsset(preset.path));
        if (EqualsIgnoreCase(names.back(), editor::NameForAsset(name))) return preset;
    }
    Fail("there is no preset '{}'{}", name, DidYouMean(name, {names.begin(), names.end()}));
}

void AddNodeTo(SceneDocument& scene, const SceneOptions& options) {
    std::vector<std::string> rest = options.rest;
    const std::string second = TakeBareWord(rest);
    editor::NamedValues values = ParseAssignments(rest);
    const size_t slash = options.node.find_last_of("/\\") + 1;
    const std::string above = second.empty() ? options.node.substr(0, slash) : options.node;
    const std::string name(Trim(second.empty() ? options.node.substr(slash) : second));
    if (name.empty()) throw WrongCommandLine{"the new node needs a name"};
    const bool atTop = above.empty() || above == "/" || above == ".";
    const editor::Place place{atTop ? NodeKey::None : editor::FindNode(scene.Tree(), above).key};
    const std::string prefab = TakeAssignment(values, "Prefab").value_or(options.prefab);

    const NodeKey key = !prefab.empty()           ? editor::AddInstance(scene, place, prefab)
                        : !options.preset.empty() ? editor::AddPreset(scene, place, FindPreset(options.preset))
                                                  : editor::AddNode(scene, place, name);
    editor::RenameNode(scene, key, name);
    if (scene.Tree().At(key).data->name != name) Fail("there is a node '{}' there already", name);
    Assign(scene, key, editor::kNodeItself, values);
}

void SetIn(SceneDocument& scene, const SceneOptions& options) {
    std::vector<std::string> rest = options.rest;
    const std::string type = TakeBareWord(rest);
    if (rest.empty()) throw WrongCommandLine{"give at least one Field=value"};
    const SceneNode& node = editor::FindNode(scene.Tree(), options.node);
    Assign(scene, node.key, type.empty() ? editor::kNodeItself : editor::FindComponent(node, type),
           ParseAssignments(rest));
}

void ResetIn(SceneDocument& scene, const SceneNode& node, int component, const std::string& name) {
    for (const editor::ComponentView& view : editor::Inspect(scene, node.key)) {
        if (view.index != component || view.type == nullptr) continue;
        std::vector<std::string_view> names;
        for (const editor::FieldView& field : view.fields) {
            if (EqualsIgnoreCase(field.name, name)) return editor::ResetFields(scene, {{node.key, component, name}});
            names.push_back(field.name);
        }
        Fail("{} has no field '{}'{}", view.name, name, DidYouMean(name, names));
    }
}

void RemoveFrom(SceneDocument& scene, const SceneOptions& options) {
    const SceneNode& node = editor::FindNode(scene.Tree(), options.node);
    const std::string& type = options.type;
    if (type.empty() || EqualsIgnoreCase(type, "Node")) return editor::DeleteNodes(scene, {node.key});
    if (const size_t dot = type.rfind('.'); dot != std::string::npos) {
        return ResetIn(scene, node, editor::FindComponent(node, type.substr(0, dot)), type.substr(dot + 1));
    }
    if (scene.Owner().Types().FindComponent(type) == nullptr && node.element != nullptr &&
        node.element->Child(type) != nullptr) {
        return editor::RemoveUnknownComponent(scene, node.key, type);
    }
    editor::RemoveComponent(scene, node.key, editor::FindComponent(node, type));
}

void PrintBranch(const editor::SceneTree& tree, const std::vector<int>& siblings, size_t depth) {
    const std::vector<std::string> names = editor::LocalAddresses(tree, siblings);
    for (size_t i = 0; i < siblings.size(); i++) {
        const SceneNode& node = tree.At(siblings[i]);
        std::string line = std::string(depth * 2, ' ') + names[i];
        if (!node.prefab.Empty()) line += fmt::format(" ({})", node.prefab.View());
        for (const ComponentTemplate& component : node.data->components) {
            line.append(&component == node.data->components.data() ? ": " : ", ").append(component.type->name);
            if (!ScriptClassOf(component).empty()) line.append(" ").append(ScriptClassOf(component));
        }
        PrintLine(line);
        PrintBranch(tree, node.children, depth + 1);
    }
}

void PrintTree(SceneDocument& scene, const SceneOptions& /*options*/) {
    PrintBranch(scene.Tree(), scene.Tree().top, 0);
}

using SceneAction = void (*)(SceneDocument&, const SceneOptions&);

int RunOnScene(const SceneOptions& options, SceneAction act) {
    const std::string folder = editor::FindProjectFolder(options.file);
    const Engine engine(BindScriptApi);
    editor::EditedProject project(engine, folder);
    SceneDocument scene(project,
                        std::filesystem::absolute(options.file).lexically_normal().lexically_relative(folder).string());
    const uint64_t revision = scene.Revision();
    try {
        act(scene, options);
    } catch (const Error& error) {
        throw Error(error.what(),
                    error.Position().file.Empty() ? SourcePosition{Name(scene.Path())} : error.Position());
    }
    if (scene.Revision() != revision) scene.Save();
    return 0;
}

} // namespace

void AddSceneCommand(Command root) {
    const auto options = std::make_shared<SceneOptions>();
    Command scene =
        root.Add("scene", "Edit a scene or a prefab as the editor does", "pinion scene tree scenes/main.xml");
    scene.OnRun([]() -> int { throw WrongCommandLine{"say what to do: tree, add-node, add-comp, set or remove"}; });
    const auto add = [&](const std::string& name, const std::string& summary, const std::string& example,
                         SceneAction act) {
        Command command = scene.Add(name, summary, fmt::format("pinion scene {} scenes/main.xml{}", name, example));
        command.RequiredText("FILE", options->file, "A scene or a prefab, inside a project's folder", "FILE");
        command.OnRun([options, act] { return RunOnScene(*options, act); });
        return command;
    };
    const std::string nodeHelp = "A path such as Player/Sword, or a name that only one node has";
    add("tree", "List its nodes and their components", "", PrintTree);

    Command node = add("add-node", "Add a node", " Player/Sword Position=\"0.8 0\"", AddNodeTo);
    node.RequiredText("NODE", options->node, "The new node's path; or its parent, when a name follows");
    node.Texts("FIELDS", options->rest, "Field=value, for the node");
    node.Text("--prefab", options->prefab, "Make it an instance of this prefab, given from the project's root", "FILE");
    node.Text("--preset", options->preset, "Start from a preset, such as KillZone or PlatformerCharacter", "NAME");
    node.Exclusive("--prefab", "--preset");

    Command component =
        add("add-comp", "Add a component, with those that it requires", " Player Health Max=5", AddComponentTo);
    component.RequiredText("NODE", options->node, nodeHelp);
    component.RequiredText("TYPE", options->type, "A component, or a script's class");
    component.Texts("FIELDS", options->rest, "Field=value, for the component");

    Command set = add("set", "Set fields", " Player Position=\"2 -1\" Health.Max=5", SetIn);
    set.RequiredText("NODE", options->node, nodeHelp);
    set.Texts("FIELDS", options->rest, "Field=value for the node, or Type.Field=value; or a TYPE, and then its fields");

    Command remove = add("remove", "Remove a node, a component or a field's value", " Player Health", RemoveFrom);
    remove.RequiredText("NODE", options->node, nodeHelp);
    remove.Text("TYPE", options->type, "A component, or Type.Field; with none, the node itself goes");
}

} // namespace pinion::cli
