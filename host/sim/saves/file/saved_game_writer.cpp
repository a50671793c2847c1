#include "content/xml_writer.h"
#include "core/hasher.h"
#include "core/parse.h"
#include "sim/saves/file/saved_bytes.h"
#include "sim/saves/file/saved_game_file.h"

#include <algorithm>
#include <set>

namespace pinion {
namespace {

// Longer texts and lists than this are no longer read by people.
constexpr size_t kLongestReadable = 1024;

std::string LengthOfFile(size_t size) { return fmt::format("{:010}", size); }

// So that a peek at another global ends before them. The values of one name keep their order.
script::SavedValues WithLongTextsLast(script::SavedValues values) {
    std::set<std::string> longNames;
    for (const script::SavedValue& value : values) {
        if (value.text.size() > kLongestReadable) longNames.insert(value.name);
    }
    std::stable_partition(values.begin(), values.end(),
                          [&](const script::SavedValue& value) { return !longNames.contains(value.name); });
    return values;
}

class SavedGameWriter {
public:
    std::string Game(const SavedGame& saved, int steps) {
        xml_.Open("SavedGame");
        Number("Version", kSavedGameVersion);
        xml_.Attribute("Length", LengthOfFile(0)).Attribute("Scene", saved.scene);
        Number("Migration", steps);
        xml_.Open("Globals");
        Values(WithLongTextsLast(saved.globals));
        xml_.Close();
        for (const auto& [file, scene] : saved.scenes) {
            if (!scene.Empty()) Scene(file, scene);
        }
        for (const auto& [number, object] : saved.objects) {
            xml_.Open("Object");
            Number("Id", number);
            xml_.Attribute("Type", object.type);
            if (object.numbers) Numbers(*object.numbers, object.type);
            Values(object.values);
            xml_.Close();
        }
        std::string text = xml_.Close().Result();
        const std::string start = StartOfSavedGame(text.size());
        text.replace(0, start.size(), start);
        return text;
    }

    const std::string& Scene(std::string_view file, const SavedScene& scene) {
        file.empty() ? xml_.Open("Persistent") : xml_.Open("Scene").Attribute("File", file);
        Flag("Carried", scene.carried);
        for (const SavedNode& node : scene.nodes) Node(node);
        for (const SavedInstance& instance : scene.spawned) Instance(instance);
        return xml_.Close().Result();
    }

private:
    // These leave out what has the value that the reader assumes.
    void Number(std::string_view name, int64_t value) {
        if (value != 0) xml_.Attribute(name, std::to_string(value));
    }
    void Flag(std::string_view name, bool value) {
        if (value) xml_.Attribute(name, "true");
    }
    void Vector(std::string_view name, Vec2 value, Vec2 usual = {}) {
        if (value != usual) xml_.Attribute(name, FormatVec2(value));
    }
    void Text(std::string_view name, std::string_view bytes) {
        if (!bytes.empty()) Bytes(name, bytes);
    }

    // A script's string can hold any bytes, and XML cannot. Those go in hexadecimal, under a longer name.
    void Bytes(std::string_view name, std::string_view bytes) {
        if (FitsInXml(bytes)) return static_cast<void>(xml_.Attribute(name, bytes));
        std::string hex;
        for (const char byte : bytes) hex += fmt::format("{:02x}", static_cast<unsigned char>(byte));
        xml_.Attribute(std::string(name) + "Hex", hex);
    }

    void Numbers(std::string_view numbers, std::string_view type) {
        const std::string hex =
            numbers.size() > kLongestReadable && IsByteArray(type) ? HexOfNumbers(numbers, type) : "";
        hex.empty() ? xml_.Attribute("Numbers", numbers) : xml_.Attribute("Bytes", hex);
    }

    void Values(const script::SavedValues& values) {
        using Form = script::SavedValue::Form;
        for (const script::SavedValue& value : values) {
            xml_.Open("Field");
            Text("Name", value.name);
            if (!value.type.empty()) xml_.Attribute("Type", value.type);
            if (value.form == Form::Text) Bytes("Value", value.text);
            if (value.form == Form::Path) Bytes("Path", value.text);
            if (value.form == Form::Node) Text("Class", value.text);
            Number(value.form == Form::Object ? "Object" : "Node", value.number);
            Number("Key", value.nodeKey);
            Number("Index", value.ordinal);
            Flag("Null", value.form == Form::Null);
            Flag("Carried", value.carried);
            xml_.Close();
        }
    }

    void Pose(const SavedPose& pose) {
        Vector("WorldPosition", pose.worldPosition);
        if (pose.rotation != 0) xml_.Attribute("Rotation", FormatFloat(pose.rotation));
        Vector("Scale", pose.scale, {1, 1});
    }

    void Identity(const NodeIdentity& identity) {
        Bytes("Path", identity.path);
        Text("MovedTo", identity.movedTo);
        Text("Map", identity.map);
        Vector("At", identity.place);
        Vector("Local", identity.local, identity.place);
        if (identity.IsPathOnly()) return;
        xml_.Attribute("Marks", fmt::format("{:x} {:x} {:x} {:x}", identity.kind, identity.setup, identity.exports,
                                            identity.surroundings));
    }

    void Cells(std::string_view name, const SavedLayer& layer, bool played) {
        std::string text;
        for (const SavedCell& cell : layer.cells) {
            if (cell.played == played)
                text += fmt::format("{}{} {} {}", text.empty() ? "" : ", ", cell.x, cell.y, cell.gid);
        }
        Text(name, text);
    }

    void Map(const SavedMap& map) {
        xml_.Open("Map").Attribute("Source", map.source);
        Flag("Chosen", map.chosen);
        for (const SavedTile& tile : map.tiles) {
            xml_.Open("Tile");
            Number("Number", tile.number);
            Text("Picture", tile.picture);
            Vector("At", tile.corner);
            xml_.Close();
        }
        for (const SavedLayer& layer : map.layers) {
            xml_.Open("Layer");
            Text("Path", layer.path);
            Number("Id", layer.id);
            if (layer.visible) xml_.Attribute("Visible", *layer.visible ? "true" : "false");
            Cells("Built", layer, false);
            Cells("Played", layer, true);
            xml_.Close();
        }
        xml_.Close();
    }

    void Node(const SavedNode& node) {
        xml_.Open("Node");
        Identity(node.identity);
        Number("Id", node.id);
        Flag("Gone", node.gone);
        Flag("Carried", node.carried);
        if (node.hp) xml_.Open("Health").Attribute("Hp", FormatFloat(*node.hp)).Close();
        if (node.respawn) {
            xml_.Open("Respawn").Attribute("Point", FormatVec2(node.respawn->point));
            xml_.Attribute("Priority", std::to_string(node.respawn->priority)).Close();
        }
        if (node.pose) {
            xml_.Open("Pose");
            Pose(*node.pose);
            xml_.Close();
        }
        if (node.placement) {
            xml_.Open("Placement");
            Number("Parent", node.placement->parent);
            Pose(node.placement->pose);
            Vector("Position", node.placement->position, node.placement->pose.worldPosition);
            Values(node.placement->fields);
            xml_.Close();
        }
        for (const SavedComponent& component : node.components) {
            xml_.Open("Component").Attribute("Type", component.type);
            Values(component.fields);
            xml_.Close();
        }
        for (const SavedScript& script : node.scripts) {
            xml_.Open("Script").Attribute("Class", script.className);
            Flag("Added", script.added);
            Flag("Disabled", !script.enabled);
            Flag("Carried", script.carried);
            Values(script.fields);
            xml_.Close();
        }
        for (const SavedMap& map : node.maps) Map(map);
        xml_.Close();
    }

    void Instance(const SavedInstance& instance) {
        xml_.Open("Spawned");
        Text("File", instance.file);
        Number("MapNode", instance.mapNode);
        Number("Spawner", instance.spawning.spawner);
        Number("Named", instance.spawning.name);
        Vector("At", instance.spawning.position);
        Flag("Returns", instance.returns);
        for (const SavedNode& node : instance.nodes) Node(node);
        xml_.Close();
    }

    XmlWriter xml_;
};

} // namespace

std::string WriteSavedGame(const SavedGame& saved, int steps) { return SavedGameWriter().Game(saved, steps); }

std::string StartOfSavedGame(size_t size, int version) {
    return fmt::format(R"(<SavedGame Version="{}" Length="{}")", version, LengthOfFile(size));
}

uint64_t HashSavedScene(const SavedScene& scene) { return HashText(SavedGameWriter().Scene({}, scene)); }

} // namespace pinion
