#include "content/tiled/tiled_json.h"

#include "core/text.h"

namespace pinion {
namespace {

using JsonForm = DataNode::Form;

/// A list of objects, and the elements that it becomes.
struct JsonList {
    std::string_view key;
    std::string_view item;
    /// The element that holds them, if not their owner.
    std::string_view holder = {};
};

constexpr JsonList kJsonLists[] = {{"layers", "layer"},
                                   {"tilesets", "tileset"},
                                   {"objects", "object"},
                                   {"tiles", "tile"},
                                   {"chunks", "chunk", "data"},
                                   {"animation", "frame", "animation"},
                                   {"terrains", "terrain", "terraintypes"},
                                   {"wangsets", "wangset", "wangsets"},
                                   {"wangtiles", "wangtile"},
                                   {"colors", "wangcolor"},
                                   {"edgecolors", "wangedgecolor"},
                                   {"cornercolors", "wangcornercolor"},
                                   {"maps", "place"},
                                   {"patterns", "pattern"}};

/// Members that are attributes of a child in XML.
constexpr JsonList kJsonMoves[] = {{"image", "source", "image"},       {"imagewidth", "width", "image"},
                                   {"imageheight", "height", "image"}, {"transparentcolor", "trans", "image"},
                                   {"encoding", "encoding", "data"},   {"compression", "compression", "data"}};

bool IsJsonScalar(const DataNode& node) { return node.form != JsonForm::Object && node.form != JsonForm::Array; }

const DataNode& RequireJson(const DataNode& node, JsonForm form) {
    const bool isList = form == JsonForm::Array;
    if (node.form == form || (form == JsonForm::Text && IsJsonScalar(node))) return node;
    FailAt(node.position, "{} must be {}", node.name.empty() ? "this item" : node.name,
           isList                     ? "a list"
           : form == JsonForm::Object ? "an object"
                                      : "a number or a text");
}

std::string_view JsonText(const DataNode& object, std::string_view key) {
    const DataNode* member = object.Find(key);
    return member == nullptr ? std::string_view() : RequireJson(*member, JsonForm::Text).text;
}

XmlElement& AddJsonChild(XmlElement& parent, std::string_view name, const DataNode& from) {
    XmlElement& child = parent.children.emplace_back();
    child.name = Name(name).View();
    child.position = from.position;
    return child;
}

XmlElement& OnlyJsonChild(XmlElement& parent, std::string_view name, const DataNode& from) {
    const XmlElement* found = parent.Child(name);
    if (found == nullptr) return AddJsonChild(parent, name, from);
    return parent.children[static_cast<size_t>(found - parent.children.data())];
}

void AddJsonAttribute(XmlElement& element, std::string_view name, std::string_view value, const DataNode& from) {
    if (std::ssize(element.attributes) == kMaxXmlAttributes)
        FailAt(from.position, "more members than the limit of {}", kMaxXmlAttributes);
    element.attributes.push_back({Name(name).View(), std::string(value), from.position, {}, {}});
}

std::string JoinedJson(const DataNode& list) {
    if (IsJsonScalar(list)) return list.text;
    std::string text;
    for (const DataNode& item : RequireJson(list, JsonForm::Array).children) {
        if (item.form == JsonForm::Null) FailAt(item.position, "null cannot be one of the {}", list.name);
        text.append(text.empty() ? "" : ",").append(RequireJson(item, JsonForm::Text).text);
    }
    return text;
}

void FillTypedValue(XmlElement& property, const DataNode& typed);

// The members of a class do not say their types.
void FillJsonValue(XmlElement& property, const DataNode& value) {
    if (IsJsonScalar(value)) return AddJsonAttribute(property, "value", value.text, value);
    const bool isList = value.form == JsonForm::Array;
    if (property.Attribute("type") == nullptr) AddJsonAttribute(property, "type", isList ? "list" : "class", value);
    XmlElement& holder = isList ? property : AddJsonChild(property, "properties", value);
    for (const DataNode& part : value.children) {
        XmlElement& child = AddJsonChild(holder, isList ? "item" : "property", part);
        if (!isList) AddJsonAttribute(child, "name", part.name, part);
        isList&& part.Find("value") != nullptr ? FillTypedValue(child, part) : FillJsonValue(child, part);
    }
}

void FillTypedValue(XmlElement& property, const DataNode& typed) {
    const DataNode* value = RequireJson(typed, JsonForm::Object).Find("value");
    for (const DataNode& member : typed.children) {
        if (&member != value) AddJsonAttribute(property, member.name, member.text, member);
    }
    if (value != nullptr) FillJsonValue(property, *value);
}

// Before Tiled 1.2 they were an object, with their types in another.
void AddJsonProperties(XmlElement& owner, const DataNode& properties, const DataNode* types) {
    if (properties.form != JsonForm::Object) RequireJson(properties, JsonForm::Array);
    XmlElement& holder = AddJsonChild(owner, "properties", properties);
    for (const DataNode& each : properties.children) {
        XmlElement& property = AddJsonChild(holder, "property", each);
        if (properties.form == JsonForm::Array) {
            FillTypedValue(property, each);
            continue;
        }
        if (std::ssize(holder.children) > kMaxXmlAttributes)
            FailAt(each.position, "more properties than the limit of {}", kMaxXmlAttributes);
        AddJsonAttribute(property, "name", each.name, each);
        if (types != nullptr) AddJsonAttribute(property, "type", JsonText(*types, each.name), each);
        FillJsonValue(property, each);
    }
}

void FillJsonElement(XmlElement& element, const DataNode& object);

void AddJsonList(XmlElement& owner, const DataNode& list, const JsonList& kind) {
    // Before Tiled 1.2, tiles were an object with their ids as its keys.
    const bool isKeyed = kind.item == "tile" && list.form == JsonForm::Object;
    if (!isKeyed) RequireJson(list, JsonForm::Array);
    XmlElement& holder = kind.holder.empty() ? owner : OnlyJsonChild(owner, kind.holder, list);
    for (const DataNode& item : list.children) {
        const std::string_view type = kind.item == "layer" ? JsonText(item, "type") : kind.item;
        XmlElement& child = AddJsonChild(holder, type == "tilelayer" || type.empty() ? "layer" : type, item);
        if (isKeyed) AddJsonAttribute(child, "id", item.name, item);
        FillJsonElement(child, item);
    }
}

void AddJsonPoints(XmlElement& object, const DataNode& list) {
    std::string points;
    for (const DataNode& point : RequireJson(list, JsonForm::Array).children) {
        if (JsonText(point, "x").empty() || JsonText(point, "y").empty())
            FailAt(point.position, "a point needs an x and a y");
        points.append(JsonText(point, "x")).append(",").append(JsonText(point, "y")).append(" ");
    }
    AddJsonAttribute(AddJsonChild(object, list.name, list), "points", points, list);
}

void AddJsonMember(XmlElement& element, const DataNode& object, const DataNode& member) {
    const std::string key = ToLower(member.name);
    for (const JsonList& list : kJsonLists) {
        if (key == list.key) return AddJsonList(element, member, list);
    }
    for (const JsonList& move : kJsonMoves) {
        if (key != move.key) continue;
        const std::string& text = RequireJson(member, JsonForm::Text).text;
        return AddJsonAttribute(OnlyJsonChild(element, move.holder, member), move.item, text, member);
    }
    if (key == "properties") {
        AddJsonProperties(element, member, object.Find("propertytypes"));
    } else if (key == "data") {
        XmlElement& holder = element.Is("chunk") ? element : OnlyJsonChild(element, key, member);
        holder.text = JoinedJson(member);
        holder.position = member.position;
    } else if (key == "polygon" || key == "polyline") {
        AddJsonPoints(element, member);
    } else if (key == "text" && element.Is("text")) {
        element.text = RequireJson(member, JsonForm::Text).text;
    } else if (HasWord("ellipse point capsule", key) && member.form == JsonForm::Bool) {
        if (member.text == "true") AddJsonChild(element, key, member);
    } else if (IsJsonScalar(member) || key == "wangid" || key == "terrain") {
        AddJsonAttribute(element, member.name, JoinedJson(member), member);
    } else if (member.form == JsonForm::Object) {
        FillJsonElement(AddJsonChild(element, member.name, member), member);
    } else {
        AddJsonChild(element, member.name, member);
    }
}

// Before Tiled 1.2, the properties of tiles were kept apart from them.
void AddOldTileProperties(XmlElement& tileset, const DataNode& byId, const DataNode* types) {
    std::map<std::string, size_t> described;
    for (size_t i = 0; i < tileset.children.size(); i++) {
        if (tileset.children[i].Is("tile")) described.emplace(tileset.children[i].Value("id"), i);
    }
    std::map<std::string_view, const DataNode*> typesById;
    for (size_t i = 0; types != nullptr && i < types->children.size(); i++)
        typesById[types->children[i].name] = &types->children[i];
    for (const DataNode& each : RequireJson(byId, JsonForm::Object).children) {
        const auto [place, isNew] = described.emplace(each.name, tileset.children.size());
        if (isNew) AddJsonAttribute(AddJsonChild(tileset, "tile", each), "id", each.name, each);
        AddJsonProperties(tileset.children[place->second], each, typesById[each.name]);
    }
}

void FillJsonElement(XmlElement& element, const DataNode& object) {
    for (const DataNode& member : RequireJson(object, JsonForm::Object).children) {
        const bool namesElement = member.name == "type" && !HasWord("object tile wangset", element.name);
        if (member.form != JsonForm::Null && !namesElement &&
            !HasWord("propertytypes tileproperties tilepropertytypes", member.name))
            AddJsonMember(element, object, member);
    }
    if (const DataNode* byId = object.Find("tileproperties"))
        AddOldTileProperties(element, *byId, object.Find("tilepropertytypes"));
    if (element.Is("layer") && element.Child("data") != nullptr && element.Child("data")->Value("encoding").empty()) {
        XmlElement& data = OnlyJsonChild(element, "data", object);
        std::erase_if(data.attributes, [](const XmlAttribute& each) { return each.Is("encoding"); });
        AddJsonAttribute(data, "encoding", "csv", object);
    }
}

// Of a project, only its classes and the folders that they are for mean anything outside Tiled.
void FillJsonProject(XmlElement& project, const DataNode& root) {
    const auto addClasses = [&](const DataNode& list, std::string_view members) {
        for (const DataNode& type : RequireJson(list, JsonForm::Array).children) {
            if (type.Find(members) == nullptr) continue;
            XmlElement& added = AddJsonChild(project, "objecttype", type);
            AddJsonAttribute(added, "name", JsonText(type, "name"), type);
            if (const DataNode* uses = type.Find("useAs")) AddJsonAttribute(added, "useAs", JoinedJson(*uses), *uses);
            AddJsonProperties(added, *type.Find(members), nullptr);
        }
    };
    if (root.form == JsonForm::Array) return addClasses(root, "properties");
    if (const DataNode* types = root.Find("propertyTypes")) addClasses(*types, "members");
    if (const DataNode* file = root.Find("objectTypesFile")) AddJsonAttribute(project, file->name, file->text, *file);
    const DataNode* folders = root.Find("folders");
    for (size_t i = 0; folders != nullptr && i < folders->children.size(); i++)
        AddJsonChild(project, "folder", *folders).text = folders->children[i].text;
}

} // namespace

bool LooksLikeJson(std::string_view text) {
    text = Trim(text);
    return text.starts_with('{') || text.starts_with('[') || text.starts_with("//") || text.starts_with("/*");
}

std::string_view TiledKindOf(const DataNode& root) {
    const auto has = [&](std::string_view key) { return root.Find(key) != nullptr; };
    const std::string_view type = has("type") ? std::string_view(root.Find("type")->text) : std::string_view();
    const std::string_view file = root.position.file.View();
    const std::string extension = ToLower(file.substr(file.rfind('.') + 1));
    if (extension == "tiled-project") return "project";
    if (has("tilewidth") && (type == "map" || has("layers"))) return "map";
    if (has("tilewidth") && (type == "tileset" || has("image") || has("tiles"))) return "tileset";
    if (type == "template" && has("object")) return "template";
    if ((type == "world" && (has("maps") || has("patterns"))) || extension == "world") return "world";
    if (HasWord("tmj tmx", extension)) return "map";
    if (HasWord("tsj tsx", extension)) return "tileset";
    return HasWord("tj tx", extension) ? "template" : "";
}

XmlElement TiledElementOf(const DataNode& root, std::string_view kind) {
    XmlElement element;
    element.name = Name(kind).View();
    element.position = root.position;
    kind == "project" || kind == "objecttypes" ? FillJsonProject(element, root) : FillJsonElement(element, root);
    return element;
}

} // namespace pinion
