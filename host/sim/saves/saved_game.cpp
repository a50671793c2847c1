#include "sim/saves/saved_game.h"

#include "content/migration/migrate.h"
#include "content/xml_reading.h"
#include "content/xml_writer.h"
#include "core/parse.h"

namespace pinion {
namespace {

using script::SavedFields;
using script::SavedValue;

// A script's string can hold any bytes, and XML cannot. Those go in hexadecimal, under a longer name.
void WriteBytes(XmlWriter& writer, std::string_view attribute, std::string_view bytes) {
    if (!FitsInXml(bytes)) {
        std::string hex;
        for (const char byte : bytes) hex += fmt::format("{:02x}", static_cast<unsigned char>(byte));
        writer.Attribute(std::string(attribute) + "Hex", hex);
        return;
    }
    writer.Attribute(attribute, bytes);
}

std::optional<std::string> ReadBytes(const XmlElement& element, std::string_view attribute) {
    if (const XmlAttribute* plain = element.Attribute(attribute)) return plain->value;
    const XmlAttribute* hex = element.Attribute(std::string(attribute) + "Hex");
    if (hex == nullptr) return std::nullopt;
    std::string bytes;
    for (size_t i = 0; i < hex->value.size(); i += 2) {
        bytes += static_cast<char>(ParseAttribute(
            *hex, [&](const std::string& text) { return ParseInteger("0x" + text.substr(i, 2), 0, 255); }));
    }
    return bytes;
}

void WriteValues(XmlWriter& writer, const std::vector<SavedValue>& values) {
    for (const SavedValue& value : values) {
        writer.Open("Field");
        if (!value.name.empty()) WriteBytes(writer, "Name", value.name);
        writer.Attribute("Type", value.type);
        if (value.form == SavedValue::Form::Text) WriteBytes(writer, "Value", value.text);
        if (value.nodeKey != 0) writer.Attribute("Key", std::to_string(value.nodeKey));
        if (value.ordinal != 0) writer.Attribute("Index", std::to_string(value.ordinal));
        if (value.form == SavedValue::Form::Object) writer.Attribute("Object", std::to_string(value.object + 1));
        if (value.form == SavedValue::Form::Null) writer.Attribute("Null", "true");
        writer.Close();
    }
}

void WriteFields(XmlWriter& writer, const SavedFields& fields) {
    WriteValues(writer, fields.values);
    for (size_t i = 0; i < fields.objects.size(); i++) {
        WriteValues(
            writer.Open("Object").Attribute("Id", std::to_string(i + 1)).Attribute("Type", fields.objects[i].type),
            fields.objects[i].values);
        writer.Close();
    }
}

void WriteScene(XmlWriter& writer, const SavedScene& scene) {
    for (const auto& [path, node] : scene) {
        WriteBytes(writer.Open("Node"), "Path", path);
        if (node.hp) writer.Open("Health").Attribute("Hp", FormatFloat(*node.hp)).Close();
        if (node.respawn) {
            writer.Open("Respawn")
                .Attribute("Point", FormatVec2(node.respawn->point))
                .Attribute("Priority", std::to_string(node.respawn->priority))
                .Close();
        }
        for (const SavedScript& script : node.scripts) {
            WriteFields(writer.Open("Script").Attribute("Class", script.className), script.fields);
            writer.Close();
        }
        writer.Close();
    }
}

[[noreturn]] void FailUnexpected(const XmlElement& element) {
    FailAt(element.position, "<{}> does not belong here", element.name);
}

int64_t ReadInteger(const XmlElement& element, std::string_view name, int64_t min, int64_t max) {
    return ParseAttribute(RequireAttribute(element, name),
                          [&](std::string_view text) { return ParseInteger(text, min, max); });
}

SavedValue ReadSavedValue(const XmlElement& element, size_t objectCount) {
    if (!element.Is("Field")) FailUnexpected(element);
    SavedValue value{ReadBytes(element, "Name").value_or(""), RequireAttribute(element, "Type").value};
    if (std::optional<std::string> text = ReadBytes(element, "Value")) {
        value.text = std::move(*text);
        ParseAttribute(RequireAttribute(element, "Type"), [&](std::string_view) { script::CheckSavedValue(value); });
        if (element.Attribute("Key") != nullptr) value.nodeKey = ReadInteger(element, "Key", 0, INT64_MAX);
        if (element.Attribute("Index") != nullptr)
            value.ordinal = static_cast<int>(ReadInteger(element, "Index", 0, UINT8_MAX));
    } else if (element.Attribute("Null") != nullptr) {
        value.form = SavedValue::Form::Null;
    } else {
        value.form = SavedValue::Form::Object;
        value.object = static_cast<size_t>(ReadInteger(element, "Object", 1, static_cast<int64_t>(objectCount)) - 1);
    }
    return value;
}

SavedFields ReadFields(const XmlElement& element) {
    const auto objectCount = static_cast<size_t>(std::count_if(
        element.children.begin(), element.children.end(), [](const XmlElement& child) { return child.Is("Object"); }));
    SavedFields fields;
    for (const XmlElement& child : element.children) {
        if (!child.Is("Object")) {
            fields.values.push_back(ReadSavedValue(child, objectCount));
            continue;
        }
        fields.objects.push_back({RequireAttribute(child, "Type").value});
        const auto id = static_cast<int64_t>(fields.objects.size());
        ReadInteger(child, "Id", id, id);
        for (const XmlElement& value : child.children)
            fields.objects.back().values.push_back(ReadSavedValue(value, objectCount));
    }
    return fields;
}

SavedNode ReadSavedNode(const XmlElement& element) {
    SavedNode node;
    for (const XmlElement& part : element.children) {
        if (part.Is("Health")) {
            node.hp = std::clamp(ParseAttribute(RequireAttribute(part, "Hp"), ParseFloat), 0.F, kLargestNumber);
        } else if (part.Is("Respawn")) {
            const Vec2 point = ParseAttribute(RequireAttribute(part, "Point"), ParseVec2);
            node.respawn = {{std::clamp(point.x, -kLargestNumber, kLargestNumber),
                             std::clamp(point.y, -kLargestNumber, kLargestNumber)},
                            static_cast<int>(ReadInteger(part, "Priority", INT32_MIN, INT32_MAX))};
        } else if (part.Is("Script")) {
            node.scripts.push_back({RequireAttribute(part, "Class").value, ReadFields(part)});
        } else {
            FailUnexpected(part);
        }
    }
    return node;
}

} // namespace

std::string WriteSavedGame(const SavedGame& saved, Library* project) {
    XmlWriter writer;
    writer.Open("SavedGame").Attribute("Version", std::to_string(kSavedGameVersion)).Attribute("Scene", saved.scene);
    const int steps = project != nullptr ? migration::ProjectSteps(*project)->newest : 0;
    if (steps > 0) writer.Attribute("Migration", std::to_string(steps));
    WriteFields(writer.Open("Globals"), saved.globals);
    writer.Close();
    for (const auto& [file, scene] : saved.scenes) {
        if (scene.empty()) continue;
        WriteScene(file.empty() ? writer.Open("Persistent") : writer.Open("Scene").Attribute("File", file), scene);
        writer.Close();
    }
    return writer.Close().Result();
}

SavedGame ReadSavedGame(std::string_view bytes, Name file, Library* project) {
    XmlDocument document(bytes, file);
    CheckRoot(document.Root(), "SavedGame", kSavedGameVersion);
    if (project != nullptr) document = migration::MigrateSavedGame(*migration::ProjectSteps(*project), document);
    SavedGame saved{RequireAttribute(document.Root(), "Scene").value};
    for (const XmlElement& part : document.Root().children) {
        if (part.Is("Globals")) {
            saved.globals = ReadFields(part);
            continue;
        }
        if (!part.Is("Scene") && !part.Is("Persistent")) FailUnexpected(part);
        SavedScene& scene = saved.scenes[part.Is("Scene") ? RequireAttribute(part, "File").value : ""];
        for (const XmlElement& node : part.children) {
            const std::optional<std::string> path = ReadBytes(node, "Path");
            if (!node.Is("Node") || !path) FailUnexpected(node);
            scene[*path] = ReadSavedNode(node);
        }
    }
    return saved;
}

} // namespace pinion
