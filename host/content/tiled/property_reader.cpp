#include "content/tiled/property_reader.h"

#include "content/json_reader.h"
#include "content/tiled/tiled_json.h"
#include "content/tiled/tiled_values.h"
#include "content/xml_reading.h"
#include "core/text.h"

namespace pinion {
namespace {

constexpr size_t kMaxTiledProperties = 1000;
constexpr int kDeepestTiledValue = 64;

// How long the path is of the innermost of a project's folders that holds the file; -1 if none does.
int NearnessOfProject(const XmlElement& project, std::string_view file) {
    int nearness = -1;
    const auto consider = [&](std::string_view folder) {
        std::string inside = PathIfInside(project.position.file.View(), fmt::format("./{}/_", folder));
        if (inside.empty()) return;
        inside.pop_back();
        if (file.starts_with(inside)) nearness = std::max(nearness, static_cast<int>(inside.size()));
    };
    consider(".");
    for (const XmlElement& child : project.children) {
        if (child.Is("folder")) consider(child.text);
    }
    return nearness;
}

} // namespace

size_t BytesOf(const TiledProperty& property) {
    return sizeof property + property.name.size() + property.value.size() * (property.isList ? 2 : 1) +
           property.items.size() * sizeof(std::string);
}

const std::vector<XmlDocument>& PropertyReader::Projects() {
    if (projects_) return *projects_;
    projects_.emplace();
    std::multimap<int, XmlDocument> nearestFirst;
    const auto isProject = [](std::string_view path) { return ToLower(path).ends_with(".tiled-project"); };
    for (const std::string& path : load_.List(isProject)) {
        Diagnostics problems;
        ReadOrReport(problems, {Name(path)}, [&] {
            // One that has no bearing on this file does not count as used, and so is not shipped.
            load_.ReloadWhen([path](const Folder&, std::string_view changed) { return changed == path; });
            const XmlElement project =
                TiledElementOf(ReadJson(load_.library.Files().ReadText(path), Name(path)), "project");
            const int nearness = NearnessOfProject(project, load_.Path());
            if (nearness >= 0 && (project.Child("objecttype") != nullptr || !project.Value("objectTypesFile").empty()))
                nearestFirst.emplace(-nearness, ReadTiledFile(load_, path, "project", {}));
        });
        // One that cannot be read is surely this file's only if it lies above it.
        const bool isAbove = load_.Path().starts_with(path.substr(0, path.rfind('/') + 1));
        for (const Diagnostic& problem : problems.All())
            load_.diagnostics.Report(
                {isAbove ? Severity::Error : Severity::Warning, problem.position, problem.message});
    }
    for (const auto& [nearness, project] : nearestFirst) {
        projects_->push_back(project);
        AddClasses(project);
        // Before Tiled 1.9, the classes of objects and tiles had a file of their own.
        const XmlAttribute* types = project.Root().Attribute("objectTypesFile");
        if (types == nullptr || types->value.empty()) continue;
        const std::string path = PathIfInside(types->position.file.View(), types->value);
        if (!path.empty() && load_.Exists(path)) {
            AddClasses(ReadTiledFile(load_, path, "objecttypes", types->position));
        } else {
            load_.diagnostics.Warning(types->position, fmt::format("the project has no file '{}'", types->value));
        }
    }
    return *projects_;
}

void PropertyReader::AddClasses(const XmlDocument& document) {
    for (const XmlElement& type : classFiles_.emplace_back(document).Root().children) {
        const XmlElement* members = type.Child("properties");
        if (!type.Is("objecttype")) continue;
        spellings_.emplace(ToLower(type.Value("name")), type.Value("name"));
        classes_.emplace(type.Value("name"), Class{members != nullptr ? members : &type, type.Value("useAs")});
    }
}

PropertyReader::Class* PropertyReader::FindClass(std::string_view name, SourcePosition user) {
    if (name.empty()) return nullptr;
    Projects();
    const auto found = classes_.find(name);
    if (found != classes_.end()) return &found->second;
    if (const auto other = spellings_.extract(ToLower(name))) {
        load_.diagnostics.Warning(user,
                                  fmt::format("'{}' does not have the members of the class '{}', since Tiled tells "
                                              "letter cases apart",
                                              name, other.mapped()));
    }
    return nullptr;
}

void PropertyReader::AddDefaults(TiledProperties& properties, Name className, std::string_view use,
                                 SourcePosition user) {
    Class* type = FindClass(className.View(), user);
    if (type != nullptr && (type->uses.empty() || HasWord(type->uses, use))) Inherit(properties, *type, user);
}

void PropertyReader::Inherit(TiledProperties& properties, Class& type, SourcePosition user) {
    if (!type.defaults) {
        // A class that holds itself finds these empty.
        type.defaults.emplace();
        TiledProperties defaults = ReadMembers(type.members, nullptr);
        for (TiledProperty& property : defaults.all) property.isDefault = true;
        type.defaults = std::move(defaults);
    }
    for (const TiledProperty& property : type.defaults->all) Count(property, user);
    properties.Inherit(*type.defaults);
}

void PropertyReader::Count(const TiledProperty& property, SourcePosition position) {
    bytes_ += BytesOf(property);
    if (bytes_ > kMaxMapObjectBytes)
        FailAt(position, "the map's properties are larger than the limit of {} MB", kMaxMapObjectBytes >> 20U);
}

void PropertyReader::Add(std::vector<TiledProperty>& all, TiledProperty property) {
    if (all.size() == kMaxTiledProperties)
        FailAt(property.position, "more properties than the limit of {}", kMaxTiledProperties);
    Count(property, property.position);
    all.push_back(std::move(property));
}

TiledProperties PropertyReader::ReadMembers(const XmlElement* list, const Class* type) {
    TiledProperties properties;
    for (size_t i = 0; list != nullptr && i < list->children.size(); i++) {
        const XmlElement& element = list->children[i];
        if (!element.Is("property")) continue;
        const std::string name(Trim(element.Value("name")));
        const XmlElement* declared = nullptr;
        // JSON leaves the types of a class's members to the class.
        const bool asks = type != nullptr && element.Attribute("propertytype") == nullptr;
        for (size_t j = 0; asks && j < std::min(type->members->children.size(), kMaxTiledProperties); j++) {
            if (type->members->children[j].Value("name") == name) declared = &type->members->children[j];
        }
        std::vector<TiledProperty> inner;
        TiledProperty property = ReadValue(element, declared, name, inner);
        if (!property.name.empty()) Add(properties.all, std::move(property));
        for (TiledProperty& each : inner) Add(properties.all, std::move(each));
    }
    return properties;
}

// The value of a class has no name, since it is only its members. Those, and what a list's items hold, go to `inner`.
TiledProperty PropertyReader::ReadValue(const XmlElement& element, const XmlElement* declared, const std::string& name,
                                        std::vector<TiledProperty>& inner) {
    const auto said = [&](std::string_view what) {
        return Trim(element.Value(what, declared != nullptr ? declared->Value(what) : ""));
    };
    const std::string type = ToLower(said("type"));
    TiledProperty property{name, std::string(element.Value("value", element.Value("default", element.text))),
                           type == "object", element.position};
    if (depth_ == kDeepestTiledValue)
        FailAt(element.position, "classes and lists nest past the limit of {}", kDeepestTiledValue);
    // The reader goes on after an Error in a tile.
    const std::unique_ptr<int, void (*)(int*)> deeper(&++depth_, [](int* depth) { --*depth; });
    if (type == "class") {
        Class* own = FindClass(said("propertytype"), element.position);
        TiledProperties members = ReadMembers(element.Child("properties"), own);
        if (own != nullptr) Inherit(members, *own, element.position);
        for (TiledProperty& member : members.all) {
            member.name = fmt::format("{}.{}", name, member.name);
            Add(inner, std::move(member));
        }
        return {{}, {}, false, element.position};
    }
    if (type == "list") {
        property.isList = true;
        property.value.clear();
        for (const XmlElement& entry : element.children) {
            if (!entry.Is("item")) continue;
            TiledProperty item = ReadValue(entry, nullptr, fmt::format("{}[{}]", name, property.items.size()), inner);
            Count(item, item.position);
            property.isObject = item.isObject && (property.isObject || property.items.empty());
            property.value.append(property.items.empty() ? "" : ", ").append(item.value);
            property.items.push_back(item.value);
            if (item.isList) Add(inner, std::move(item));
        }
    } else if (type == "color" && !property.value.empty()) {
        property.value = AlphaLast(property.value);
    } else if (type == "file" && !property.value.empty()) {
        try {
            property.value = PathBeside(element.position.file.View(), property.value);
        } catch (const Error& error) {
            load_.diagnostics.Warning(element.position, fmt::format("{}: {}", name, error.what()));
        }
    } else if (!type.empty() && !HasWord("string int float bool color file object", type)) {
        load_.diagnostics.Warning(element.position,
                                  fmt::format("Tiled 1.12 has no type '{}', so '{}' is read as text", type, name));
    }
    return property;
}

} // namespace pinion
