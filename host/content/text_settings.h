#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pinion {

class Diagnostics;
class Folder;
struct XmlElement;

/// The name of the asset that lists a project's `.po` files. It counts as changed whenever one of them does.
inline constexpr std::string_view kCatalogList = ".catalogs";

/// A `<Texts>` of project.xml: which values of a data file the player reads.
struct DataTexts {
    std::string file;
    /// Names of members, attributes and elements.
    std::string keys;

    bool operator==(const DataTexts&) const = default;
};

/// What project.xml says of text. An empty path means none.
struct TextSettings {
    std::string font;
    std::string boldFont;
    std::vector<std::string> fallbackFonts;
    std::string theme;
    /// The language that the project is written in.
    std::string locale = "en";
    std::vector<DataTexts> dataTexts;
    /// Patterns for the scenes, prefabs and scripts whose texts are for translators. None means all.
    std::vector<std::string> textsFrom;

    bool operator==(const TextSettings&) const = default;
};

/// Reports what is wrong, and gives the rest. With a folder, the files must be in it.
TextSettings ReadTextSettings(const XmlElement& project, const Folder* folder, Diagnostics& problems);

} // namespace pinion
