#include "content/ldtk/ldtk_fields.h"

#include "content/tiled/tiled_values.h"
#include "core/parse.h"
#include "core/text.h"

#include <fmt/ranges.h>

namespace pinion {
namespace {

constexpr size_t kMaxLdtkFields = 1000;

void RefuseTooManyLdtkFields(const TiledProperties& properties, SourcePosition position) {
    if (properties.all.size() > kMaxLdtkFields) FailAt(position, "more fields than the limit of {}", kMaxLdtkFields);
}

class LdtkFieldReader {
public:
    LdtkFieldReader(const LdtkProject& project, int gridSize, Vec2 origin, Diagnostics& diagnostics)
        : project_(project), gridSize_(static_cast<float>(gridSize)), origin_(origin), diagnostics_(diagnostics) {}

    void Read(const LdtkJson& field) {
        std::string_view type = field.Text("__type");
        const bool isList = type.starts_with("Array<") && type.ends_with('>');
        if (isList) type = type.substr(6, type.size() - 7);
        const DataNode* value = field.Find("__value");
        if (value == nullptr) return;
        const size_t first = result.all.size();
        const auto add = [&](std::string_view suffix) {
            TiledProperty& property = result.all.emplace_back();
            property.name = fmt::format("{}{}", field.ShortText("__identifier"), suffix);
            property.position = value->position;
            property.isList = isList;
            property.isField = true;
        };
        add("");
        if (type == "EntityRef") {
            result.all.back().isObject = true;
            add("_iid");
            add("_level");
        }
        if (type == "Tile") add("_texture");
        for (const DataNode& item : isList ? field.List("__value") : std::span(value, 1)) {
            if (item.form == DataNode::Form::Null || ReadItem(type, item, std::span(result.all).subspan(first)))
                continue;
            diagnostics_.Warning(item.position, fmt::format("the field '{}' is left out: its type {} is not known",
                                                            result.all[first].name, type));
            return result.all.resize(first);
        }
        for (size_t i = first; isList && i < result.all.size(); i++)
            result.all[i].value = fmt::format("{}", fmt::join(result.all[i].items, ", "));
        RefuseTooManyLdtkFields(result, value->position);
    }

    TiledProperties result;

private:
    static void Put(TiledProperty& property, std::string_view text) {
        (property.isList ? property.items.emplace_back() : property.value) = text;
    }

    std::string PathOf(const LdtkPath& path) const {
        try {
            return path.text.empty() ? path.text : ResolveLdtkPath(project_, path);
        } catch (const Error& error) {
            diagnostics_.Warning(path.position, error.what());
            return path.text;
        }
    }

    bool ReadItem(std::string_view type, const DataNode& item, std::span<TiledProperty> to) const {
        if (type == "EntityRef") {
            const LdtkJson reference(item);
            const auto level = project_.levelsByIid.find(reference.Text("levelIid", ""));
            Put(to[0], fmt::format("{}", ObjectIdOf(reference.Text("entityIid"))));
            Put(to[1], reference.Text("entityIid"));
            Put(to[2], level == project_.levelsByIid.end() ? "" : project_.places[level->second].name);
        } else if (type == "Point") {
            const Vec2 cell{LdtkJson(item).Number("cx"), LdtkJson(item).Number("cy")};
            Put(to[0], FormatVec2(cell));
            to[0].points.push_back((cell + Vec2{0.5F, 0.5F}) * gridSize_ - origin_);
        } else if (type == "Tile") {
            const LdtkJson tile(item);
            const auto tileset = project_.tilesets.find(tile.Uid("tilesetUid"));
            Put(to[0], fmt::format("{} {}", FormatVec2(tile.Pair("x", "y")), FormatVec2(tile.Pair("w", "h"))));
            Put(to[1], tileset == project_.tilesets.end() ? "" : PathOf(tileset->second.picture));
        } else if (HasWord("Int Float Bool String Multilines Color FilePath", type) ||
                   type.find("Enum") != std::string_view::npos) {
            if (item.form == DataNode::Form::Object || item.form == DataNode::Form::Array)
                FailAt(item.position, "this is not a value of the type {}", type);
            Put(to[0], type == "FilePath" ? PathOf({item.text, item.position}) : item.text);
        } else {
            return false;
        }
        return true;
    }

    const LdtkProject& project_;
    float gridSize_;
    Vec2 origin_;
    Diagnostics& diagnostics_;
};

// `DeepWater_2` gives `deep water`.
std::string WordsOfLdtkName(std::string_view name) {
    std::string words;
    for (size_t i = 0; i < name.size(); i++) {
        const bool upper = name[i] >= 'A' && name[i] <= 'Z';
        if (upper && i > 0 && name[i - 1] >= 'a') words += ' ';
        words += upper || name[i] >= 'a' ? name[i] : ' ';
    }
    return ToLower(words);
}

} // namespace

TiledProperties ReadLdtkFields(const LdtkJson& owner, const LdtkProject& project, int gridSize, Vec2 origin,
                               Diagnostics& diagnostics) {
    LdtkFieldReader reader(project, gridSize, origin, diagnostics);
    for (const DataNode& field : owner.List("fieldInstances")) reader.Read(LdtkJson(field));
    return std::move(reader.result);
}

void ReadLdtkNotes(const LdtkJson& owner, std::string_view key, TiledProperties& properties) {
    for (std::string_view text = owner.ShortText(key, "", 100'000); !text.empty();) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        const size_t sign = line.find('=');
        if (sign == std::string_view::npos) continue;
        properties.all.push_back({.name = std::string(Trim(line.substr(0, sign))),
                                  .value = std::string(Trim(line.substr(sign + 1))),
                                  .position = owner.Get(key).position});
        RefuseTooManyLdtkFields(properties, owner.node.position);
    }
}

TileSurface SurfaceOfLdtkName(std::string_view name) {
    const std::string loose = LooseName(name);
    const auto has = [&](std::string_view part) { return loose.find(part) != std::string::npos; };
    if (has("oneway")) return {.solid = true, .oneWay = true};
    if (has("nonsolid") || has("notsolid")) return {.solid = false};
    if (has("solid")) return {.solid = true};
    const std::string words = WordsOfLdtkName(name);
    std::string_view rest = words;
    for (std::string_view word = TakeWord(rest); !word.empty(); word = TakeWord(rest)) {
        if (word.ends_with('s')) word.remove_suffix(1);
        if (HasWord("air background bg decor decoration empty hazard ladder lava passable spike trigger water zone",
                    word))
            return {.solid = false};
    }
    return {};
}

} // namespace pinion
