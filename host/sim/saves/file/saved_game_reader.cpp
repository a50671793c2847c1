#include "content/tiled/tile_blocks.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"
#include "sim/saves/file/saved_bytes.h"
#include "sim/saves/file/saved_game_file.h"
#include "sim/saves/file/saved_game_migration.h"

#include <set>

namespace pinion {
namespace {

using script::SavedValue;

[[noreturn]] void FailUnexpected(const XmlElement& element) {
    FailAt(element.position, "<{}> does not belong here", element.name);
}

/// An element's attributes, each with the value that the writer leaves out.
struct SavedAttributes {
    const XmlElement& element;

    template <class Parse, class T> T Read(std::string_view name, Parse parse, T usual) const {
        const XmlAttribute* attribute = element.Attribute(name);
        return attribute != nullptr ? static_cast<T>(ParseAttribute(*attribute, parse)) : usual;
    }
    int64_t Integer(std::string_view name, int64_t min, int64_t max) const {
        return Read(
            name, [&](std::string_view text) { return ParseInteger(text, min, max); }, int64_t{0});
    }
    uint32_t Id(std::string_view name) const { return static_cast<uint32_t>(Integer(name, 0, UINT32_MAX)); }
    bool Flag(std::string_view name) const { return Read(name, ParseBool, false); }
    float Number(std::string_view name) const {
        return std::clamp(Read(name, ParseFloat, 0.F), -kLargestNumber, kLargestNumber);
    }
    Vec2 Vector(std::string_view name, Vec2 usual = {}, float most = kLargestNumber) const {
        const Vec2 value = Read(name, ParseVec2, usual);
        return {std::clamp(value.x, -most, most), std::clamp(value.y, -most, most)};
    }
    std::optional<std::string> Bytes(std::string_view name) const {
        if (const XmlAttribute* plain = element.Attribute(name)) return plain->value;
        const XmlAttribute* hex = element.Attribute(std::string(name) + "Hex");
        if (hex == nullptr) return std::nullopt;
        std::string bytes;
        for (size_t i = 0; i < hex->value.size(); i += 2) {
            bytes += static_cast<char>(ParseAttribute(
                *hex, [&](const std::string& text) { return ParseInteger("0x" + text.substr(i, 2), 0, 255); }));
        }
        return bytes;
    }
    std::string Text(std::string_view name) const { return Bytes(name).value_or(""); }
    const std::string& Required(std::string_view name) const { return RequireAttribute(element, name).value; }
    SavedPose Pose() const { return {Vector("WorldPosition"), Number("Rotation"), Vector("Scale", {1, 1}, 1e4F)}; }
};

class SavedGameReader {
public:
    SavedGame Read(const XmlElement& root) {
        version_ = CheckRoot(root, "SavedGame", kSavedGameVersion);
        saved_.scene = SavedAttributes{root}.Required("Scene");
        if (version_ > 1) ListObjects(root);
        for (const XmlElement& part : root.children) {
            if (part.Is("Globals")) {
                saved_.globals = Fields(part);
            } else if (part.Is("Object") && version_ > 1) {
                Object(part);
            } else if (part.Is("Scene") || part.Is("Persistent")) {
                Scene(part, saved_.scenes[part.Is("Scene") ? SavedAttributes{part}.Required("File") : ""]);
            } else {
                FailUnexpected(part);
            }
        }
        // A handle to a node that was not saved is null.
        EachSavedValues(saved_, [this](std::string_view, script::SavedValues& values) {
            for (SavedValue& value : values) {
                if (value.form != SavedValue::Form::Node || nodeIds_.contains(value.number)) continue;
                value = {value.name, value.type, SavedValue::Form::Null, {}, 0, 0, 0, value.carried};
            }
        });
        return std::move(saved_);
    }

private:
    // Ids are given anew, in the order of their first mention, so they stay small however long a game is played.
    uint32_t IdOfNode(const SavedAttributes& in, std::string_view name) {
        const uint32_t id = in.Id(name);
        return id == 0 ? 0 : newNodeIds_.try_emplace(id, static_cast<uint32_t>(newNodeIds_.size() + 1)).first->second;
    }

    // Version 1 has such a list in the globals, and in each script.
    void ListObjects(const XmlElement& holder) {
        numbers_.clear();
        for (const XmlElement& child : holder.children) {
            if (!child.Is("Object")) continue;
            const uint32_t id = SavedAttributes{child}.Id("Id");
            const auto number = static_cast<uint32_t>(saved_.objects.size() + 1);
            if (id == 0 || !numbers_.emplace(id, number).second)
                FailAt(child.position, "each <Object> needs its own Id");
            saved_.objects[number].type = SavedAttributes{child}.Required("Type");
        }
    }

    SavedValue Value(const XmlElement& element) {
        using Form = SavedValue::Form;
        if (!element.Is("Field")) FailUnexpected(element);
        const SavedAttributes in{element};
        SavedValue value{in.Text("Name"), std::string(element.Value("Type"))};
        value.carried = in.Flag("Carried");
        if (std::optional<std::string> text = in.Bytes("Value")) {
            value.text = std::move(*text);
            // `Data` is the one handle that is no node's.
            if (version_ == 1 && value.type.ends_with('@') && !value.type.ends_with("::Data@") && value.type != "Data@")
                value.form = Form::Path;
        } else if (std::optional<std::string> path = in.Bytes("Path")) {
            value.form = Form::Path;
            value.text = std::move(*path);
        } else if (element.Attribute("Node") != nullptr) {
            value.form = Form::Node;
            value.number = IdOfNode(in, "Node");
            value.text = in.Text("Class");
        } else if (element.Attribute("Null") != nullptr) {
            value.form = Form::Null;
        } else {
            const auto number = numbers_.find(in.Id("Object"));
            if (number == numbers_.end()) FailAt(element.position, "there is no object {}", in.Required("Object"));
            value.form = Form::Object;
            value.number = number->second;
        }
        if (value.form == Form::Path) value.nodeKey = in.Integer("Key", 0, INT64_MAX);
        if (value.form == Form::Path || value.form == Form::Node)
            value.ordinal = static_cast<int>(in.Integer("Index", 0, UINT8_MAX));
        in.Read(
            "Type", [&](std::string_view) { return script::CheckSavedValue(value), true; }, true);
        return value;
    }

    void Object(const XmlElement& element) {
        const SavedAttributes in{element};
        script::SavedObject& object = saved_.objects.at(numbers_.at(in.Id("Id")));
        object.numbers = in.Bytes("Numbers");
        in.Read(
            "Numbers", [&](std::string_view) { return script::CheckSavedNumbers(object), true; }, true);
        if (const XmlAttribute* bytes = element.Attribute("Bytes")) {
            if (object.numbers) FailAt(element.position, "an array has either Numbers or Bytes");
            object.numbers =
                ParseAttribute(*bytes, [&](std::string_view hex) { return NumbersOfHex(hex, object.type); });
        }
        for (const XmlElement& value : element.children) object.values.push_back(Value(value));
    }

    script::SavedValues Fields(const XmlElement& element) {
        if (version_ == 1) ListObjects(element);
        script::SavedValues values;
        for (const XmlElement& child : element.children)
            version_ == 1 && child.Is("Object") ? Object(child) : values.push_back(Value(child));
        return values;
    }

    static NodeIdentity Identity(const XmlElement& element) {
        const SavedAttributes in{element};
        const std::optional<std::string> path = in.Bytes("Path");
        NodeIdentity identity{path ? *path : in.Required("Path"), in.Vector("At"), in.Vector("Local", in.Vector("At"))};
        identity.map = in.Text("Map");
        identity.movedTo = in.Text("MovedTo");
        const auto parseMarks = [&](std::string_view text) {
            for (uint32_t* mark : {&identity.kind, &identity.setup, &identity.exports, &identity.surroundings})
                *mark = static_cast<uint32_t>(ParseInteger(fmt::format("0x{}", TakeWord(text)), 0, UINT32_MAX));
            return true;
        };
        in.Read("Marks", parseMarks, true);
        return identity;
    }

    static SavedLayer Layer(const XmlElement& element) {
        const SavedAttributes in{element};
        SavedLayer layer{in.Text("Path"), in.Read("Visible", ParseBool, std::optional<bool>())};
        layer.id = static_cast<int>(in.Integer("Id", INT32_MIN, INT32_MAX));
        for (const bool played : {false, true}) {
            const auto parseCells = [&](std::string_view text) {
                while (!Trim(text).empty()) {
                    SavedCell& cell = layer.cells.emplace_back();
                    cell.x = static_cast<int>(ParseInteger(TakeWord(text), -kMaxCell, kMaxCell));
                    cell.y = static_cast<int>(ParseInteger(TakeWord(text), -kMaxCell, kMaxCell));
                    cell.gid = static_cast<uint32_t>(ParseInteger(TakeWord(text), 0, UINT32_MAX));
                    cell.played = played;
                }
                return true;
            };
            in.Read(played ? "Played" : "Built", parseCells, true);
        }
        return layer;
    }

    static SavedMap Map(const XmlElement& element) {
        SavedMap map{SavedAttributes{element}.Required("Source"), SavedAttributes{element}.Flag("Chosen")};
        for (const XmlElement& part : element.children) {
            const SavedAttributes in{part};
            if (part.Is("Tile")) {
                map.tiles.push_back({in.Id("Number"), in.Text("Picture"), in.Vector("At")});
            } else if (part.Is("Layer")) {
                map.layers.push_back(Layer(part));
            } else {
                FailUnexpected(part);
            }
        }
        return map;
    }

    void Part(const XmlElement& part, SavedNode& node) {
        const SavedAttributes in{part};
        if (part.Is("Health")) {
            in.Required("Hp");
            node.hp = std::max(in.Number("Hp"), 0.F);
        } else if (part.Is("Respawn")) {
            in.Required("Point");
            node.respawn = {in.Vector("Point"), static_cast<int>(in.Integer("Priority", INT32_MIN, INT32_MAX))};
        } else if (part.Is("Pose")) {
            node.pose = in.Pose();
        } else if (part.Is("Placement")) {
            node.placement = {IdOfNode(in, "Parent"), in.Vector("Position", in.Pose().worldPosition), in.Pose(),
                              Fields(part)};
        } else if (part.Is("Component")) {
            node.components.push_back({in.Required("Type"), Fields(part)});
        } else if (part.Is("Script")) {
            node.scripts.push_back(
                {in.Required("Class"), Fields(part), in.Flag("Added"), !in.Flag("Disabled"), in.Flag("Carried")});
        } else if (part.Is("Map")) {
            node.maps.push_back(Map(part));
        } else {
            FailUnexpected(part);
        }
    }

    SavedNode Node(const XmlElement& element) {
        if (!element.Is("Node")) FailUnexpected(element);
        const SavedAttributes in{element};
        SavedNode node{Identity(element), IdOfNode(in, "Id"), in.Flag("Carried"), in.Flag("Gone")};
        if (node.id != 0 && !nodeIds_.insert(node.id).second)
            FailAt(element.position, "two nodes have the Id {}", in.Id("Id"));
        for (const XmlElement& part : element.children) Part(part, node);
        return node;
    }

    void Scene(const XmlElement& element, SavedScene& scene) {
        scene.carried = SavedAttributes{element}.Flag("Carried");
        for (const XmlElement& child : element.children) {
            if (!child.Is("Spawned")) {
                scene.nodes.push_back(Node(child));
                continue;
            }
            const SavedAttributes in{child};
            SavedInstance instance{in.Text("File"),
                                   IdOfNode(in, "MapNode"),
                                   {IdOfNode(in, "Spawner"), in.Id("Named"), in.Vector("At")},
                                   in.Flag("Returns")};
            for (const XmlElement& node : child.children) instance.nodes.push_back(Node(node));
            if (instance.nodes.empty()) FailAt(child.position, "<Spawned> needs a <Node>");
            scene.spawned.push_back(std::move(instance));
        }
    }

    int version_ = 0;
    SavedGame saved_;
    /// From an `Id` in the file to the object's number.
    std::map<uint32_t, uint32_t> numbers_;
    std::map<uint32_t, uint32_t> newNodeIds_;
    /// Those that a <Node> has.
    std::set<uint32_t> nodeIds_;
};

} // namespace

SavedGame ReadSavedGame(std::string_view bytes, Name file, const migration::Steps& steps) {
    const XmlDocument document(bytes, file);
    SavedGame saved = SavedGameReader().Read(document.Root());
    const auto had = static_cast<int>(SavedAttributes{document.Root()}.Integer("Migration", 0, INT32_MAX));
    if (had > steps.newest) {
        FailAt(document.Root().position,
               "this file has had {} migration steps, but {} has {}; get the newer version of the project", had,
               migration::kStepsFile, steps.newest);
    }
    for (const migration::Change& change : steps.After(had)) MigrateSavedGame(change, saved);
    return saved;
}

} // namespace pinion
