#include "content/text_settings.h"

#include "content/library.h"
#include "content/locale.h"
#include "content/media_kind.h"
#include "content/xml_reading.h"

#include <algorithm>

namespace pinion {
namespace {

constexpr size_t kMostFallbackFonts = 32;

// A path may hold spaces, so it runs up to a comma or to the end of a font's name.
std::vector<std::string_view> SplitFontList(std::string_view list) {
    std::vector<std::string_view> paths;
    const char* start = nullptr;
    for (std::string_view word = TakeWord(list); !word.empty(); word = TakeWord(list)) {
        if (start == nullptr) start = word.data();
        if (MediaKindOf(word) != AssetKind::Font && !Trim(list).empty() && !Trim(list).starts_with(',')) continue;
        paths.emplace_back(start, word.data() + word.size());
        start = nullptr;
    }
    if (paths.size() > kMostFallbackFonts) Fail("more fonts than the limit of {}", kMostFallbackFonts);
    return paths;
}

} // namespace

TextSettings ReadTextSettings(const XmlElement& project, const Folder* folder, Diagnostics& problems) {
    TextSettings settings;
    const auto pathOf = [folder](std::string_view text) {
        if (Trim(text).empty()) return std::string();
        std::string path = NormalizePath(text);
        if (folder != nullptr && !folder->Exists(path)) throw Error(MissingFileMessage(*folder, path));
        return path;
    };
    const auto take = [&](const XmlElement& element, std::string_view name, FunctionRef<void(std::string_view)> read) {
        if (const XmlAttribute* attribute = element.Attribute(name))
            ReadOrReport(problems, {}, [&] { ParseAttribute(*attribute, read); });
    };
    take(project, "Font", [&](std::string_view text) { settings.font = pathOf(text); });
    take(project, "BoldFont", [&](std::string_view text) { settings.boldFont = pathOf(text); });
    take(project, "Theme", [&](std::string_view text) { settings.theme = pathOf(text); });
    take(project, "Locale", [&](std::string_view text) { settings.locale = ParseLocale(text); });
    take(project, "FallbackFonts", [&](std::string_view text) {
        for (const std::string_view path : SplitFontList(text)) settings.fallbackFonts.push_back(pathOf(path));
    });
    for (const XmlElement& child : project.children) {
        if (!child.Is("Texts")) continue;
        CheckAttributes(child, {"File", "Keys", "From"}, problems);
        CheckEmpty(child, problems);
        take(child, "From", [&](std::string_view text) {
            for (std::string_view word = TakeWord(text); !word.empty(); word = TakeWord(text))
                settings.textsFrom.push_back(NormalizePath(word));
        });
        if (child.Attribute("From") && !child.Attribute("File") && !child.Attribute("Keys")) continue;
        ReadOrReport(problems, child.position, [&] {
            RequireAttribute(child, "File");
            const std::string& keys = RequireAttribute(child, "Keys").value;
            take(child, "File", [&](std::string_view text) { settings.dataTexts.push_back({pathOf(text), keys}); });
        });
    }
    return settings;
}

} // namespace pinion
