// A step may be written only after players have saved with the update that needed it. Their saves then hold both the
// old state, carried along, and a new one. The step says where the old state belongs, so that one wins.
#include "sim/saves/file/saved_game_migration.h"

#include "core/text.h"
#include "sim/saves/identity/node_path.h"

namespace pinion {
namespace {

using migration::Change;
using script::SavedValue;
using script::SavedValues;

template <class Visit> void EachNodeOfGame(SavedGame& saved, Visit visit) {
    for (auto& [file, scene] : saved.scenes) EachSavedNode(scene, visit);
}

// The class inside a type such as `array<Hero@>`.
void RenameInType(const Change& change, std::string& type) {
    std::string result;
    for (std::string_view rest = type; !rest.empty();) {
        const std::string_view word = rest.substr(0, std::max<size_t>(rest.find_first_of("<>@, "), 1));
        result += word == change.subject.owner.name ? change.to : word;
        rest.remove_prefix(word.size());
    }
    type = std::move(result);
}

void RenameSavedClass(const Change& change, SavedGame& saved) {
    EachSavedValues(saved, [&](std::string_view, SavedValues& values) {
        for (SavedValue& value : values) {
            RenameInType(change, value.type);
            if (value.form == SavedValue::Form::Node) RenameInType(change, value.text);
        }
    });
    for (auto& [number, object] : saved.objects) RenameInType(change, object.type);
    EachNodeOfGame(saved, [&](SavedNode& node) {
        std::stable_partition(node.scripts.begin(), node.scripts.end(), [&](const SavedScript& script) {
            return script.carried && script.className == change.subject.owner.name;
        });
        for (SavedScript& script : node.scripts) RenameInType(change, script.className);
    });
}

void RenameSavedField(const Change& change, SavedValues& values) {
    const SavedValue* from = script::FindSaved(values, change.subject.name);
    if (from == nullptr || change.subject.name == change.to) return;
    if (const SavedValue* to = script::FindSaved(values, change.to)) {
        if (!from->carried && !to->carried)
            Fail("{}, but this saved game has both; rename to a name that is free", change.Describe());
        values.erase(values.begin() + (to - values.data()));
    }
    std::ranges::find(values, change.subject.name, &SavedValue::name)->name = change.to;
}

// With no owner, the global function of that name.
void RenameSavedFunctions(const Change& change, SavedGame& saved) {
    for (auto& [number, object] : saved.objects) {
        if (object.type != script::kSavedFunction) continue;
        const SavedValue* bound = script::FindSaved(object.values, script::kSavedFunctionObject);
        const std::string owner = bound == nullptr                          ? std::string()
                                  : bound->form == SavedValue::Form::Object ? saved.objects.at(bound->number).type
                                                                            : bound->text;
        for (SavedValue& value : object.values) {
            if (value.name == script::kSavedFunctionName && value.text == change.subject.name &&
                owner == change.subject.owner.name)
                value.text = change.to;
        }
    }
}

// It becomes a script, which takes over Hp and the fields of one that was added in play.
void ReplaceSavedComponent(const Change& change, SavedNode& node) {
    const auto follow = [&](SavedValue value, SavedScript& script) {
        const std::optional<migration::Member> member = change.Follow({change.subject.owner, value.name});
        if (member) script.fields.emplace_back(std::move(value)).name = member->name;
    };
    const size_t before = node.scripts.size();
    std::erase_if(node.components, [&](const SavedComponent& component) {
        if (!EqualsIgnoreCase(component.type, change.subject.owner.name)) return false;
        SavedScript& script = node.scripts.emplace_back(SavedScript{change.to, {}, true});
        for (const SavedValue& value : component.fields) follow(value, script);
        return true;
    });
    if (!node.hp || !EqualsIgnoreCase(change.subject.owner.name, "Health")) return;
    if (node.scripts.size() == before) node.scripts.push_back({change.to});
    follow({"Hp", "float", SavedValue::Form::Text, fmt::format("{}", *node.hp)}, node.scripts.back());
    node.hp.reset();
}

void ChangeSavedComponents(const Change& change, SavedNode& node) {
    if (change.kind == Change::Kind::ReplaceComponent) return ReplaceSavedComponent(change, node);
    for (SavedComponent& component : node.components) {
        if (!EqualsIgnoreCase(component.type, change.subject.owner.name)) continue;
        if (change.kind == Change::Kind::RenameOwner) component.type = change.to;
        if (change.kind == Change::Kind::RenameMember) RenameSavedField(change, component.fields);
    }
}

// Two scenes have become one. The second's nodes take only what is surely theirs, and no first's node has.
SavedScene MergeSavedScenes(SavedScene first, SavedScene second) {
    for (SavedNode& node : second.nodes) first.nodes.emplace_back(std::move(node)).carried = true;
    for (SavedInstance& instance : second.spawned) {
        if (instance.spawning.spawner == 0) first.spawned.push_back(std::move(instance));
    }
    return first;
}

void RenameSavedFile(const Change& change, SavedGame& saved) {
    const auto rename = [&](std::string& file) {
        // What follows `#` is a part of the file, such as a level.
        const size_t size = change.subject.name.size();
        if (file.starts_with(change.subject.name) && (file.size() == size || file[size] == '#'))
            file.replace(0, size, change.to);
    };
    rename(saved.scene);
    if (auto from = saved.scenes.extract(change.subject.name)) {
        SavedScene& old = from.mapped();
        const auto [to, isNew] = saved.scenes.try_emplace(change.to);
        to->second = isNew || old.carried ? MergeSavedScenes(std::move(old), std::move(to->second))
                                          : MergeSavedScenes(std::move(to->second), std::move(old));
    }
    for (auto& [file, scene] : saved.scenes) {
        for (SavedInstance& instance : scene.spawned) rename(instance.file);
    }
    EachNodeOfGame(saved, [&](SavedNode& node) {
        rename(node.identity.map);
        for (SavedMap& map : node.maps) {
            rename(map.source);
            for (SavedTile& tile : map.tiles) rename(tile.picture);
        }
    });
    // Scripts keep paths in strings, and compare them with those in their code.
    EachSavedValues(saved, [&](std::string_view holder, SavedValues& values) {
        for (SavedValue& value : values) {
            if (value.form == SavedValue::Form::Text) rename(value.text);
            if (holder == "dictionary") rename(value.name);
        }
    });
}

void RenameSavedNodes(const Change& change, SavedGame& saved) {
    const auto rename = [&](std::string_view file, std::vector<SavedNode>& nodes) {
        if (!change.scene.empty() && file != change.scene) return;
        for (SavedNode& node : nodes) {
            NodeIdentity& identity = node.identity;
            const std::string& now = identity.movedTo.empty() ? identity.path : identity.movedTo;
            if (std::optional<std::string> moved = MovedNodePath(now, change.subject.name, change.to))
                identity.movedTo = std::move(*moved);
        }
    };
    for (auto& [file, scene] : saved.scenes) {
        rename(file, scene.nodes);
        for (SavedInstance& instance : scene.spawned) rename(instance.file, instance.nodes);
    }
    if (!change.scene.empty() && change.scene != saved.scene) return;
    EachSavedValues(saved, [&](std::string_view, SavedValues& values) {
        for (SavedValue& value : values) {
            if (value.form == SavedValue::Form::Path)
                value.text = MovedNodePath(value.text, change.subject.name, change.to).value_or(value.text);
        }
    });
}

} // namespace

void MigrateSavedGame(const Change& change, SavedGame& saved) {
    const migration::Owner& owner = change.subject.owner;
    if (change.kind == Change::Kind::RenameScene) return RenameSavedFile(change, saved);
    if (change.kind == Change::Kind::RenameNode) return RenameSavedNodes(change, saved);
    if (change.kind == Change::Kind::RenameGlobal || (change.kind == Change::Kind::RenameMember && owner.isScript)) {
        EachSavedValues(saved, [&](std::string_view holder, SavedValues& values) {
            if (holder == owner.name) RenameSavedField(change, values);
        });
        return RenameSavedFunctions(change, saved);
    }
    if (!owner.isScript) return EachNodeOfGame(saved, [&](SavedNode& node) { ChangeSavedComponents(change, node); });
    if (change.kind == Change::Kind::RenameOwner) RenameSavedClass(change, saved);
}

} // namespace pinion
