#pragma once

#include "content/library.h"
#include "content/tiled/tiled_map.h"

namespace pinion {

/// Reads properties, with the defaults that the classes of Tiled's projects give them.
class PropertyReader {
public:
    explicit PropertyReader(AssetLoad& load) : load_(load) {}

    /// Those that the element itself sets.
    TiledProperties Read(const XmlElement& owner) { return ReadMembers(owner.Child("properties"), nullptr); }
    /// Adds the members of a class, if that is meant for this `use`: a map, a layer, a tile or an object.
    void AddDefaults(TiledProperties& properties, Name className, std::string_view use, SourcePosition user);
    /// The `.tiled-project` files whose classes hold for the file being loaded, the nearest first.
    const std::vector<XmlDocument>& Projects();

private:
    struct Class {
        const XmlElement* members = nullptr;
        std::string_view uses;
        std::optional<TiledProperties> defaults = {};
    };

    Class* FindClass(std::string_view name, SourcePosition user);
    void AddClasses(const XmlDocument& document);
    void Inherit(TiledProperties& properties, Class& type, SourcePosition user);
    TiledProperties ReadMembers(const XmlElement* list, const Class* type);
    TiledProperty ReadValue(const XmlElement& element, const XmlElement* declared, const std::string& name,
                            std::vector<TiledProperty>& inner);
    void Add(std::vector<TiledProperty>& all, TiledProperty property);
    void Count(const TiledProperty& property, SourcePosition position);

    AssetLoad& load_;
    std::optional<std::vector<XmlDocument>> projects_;
    std::vector<XmlDocument> classFiles_;
    std::map<std::string_view, Class> classes_;
    /// In lower case, with their own spelling. Each is dropped once a name in another case has had its warning.
    std::map<std::string, std::string_view> spellings_;
    int depth_ = 0;
    size_t bytes_ = 0;
};

size_t BytesOf(const TiledProperty& property);

} // namespace pinion
