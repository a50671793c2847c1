#include "editor/model/files/asset_types.h"

#include "content/media_kind.h"
#include "content/xml_markup.h"
#include "core/diagnostics.h"
#include "core/text.h"

#include <utility>

namespace pinion::editor {

AssetType TypeOfAsset(const Folder& files, std::string_view path) {
    const std::string extension = ToLower(path.substr(path.rfind('.') + 1));
    if (extension == "as") return AssetType::Script;
    if (extension == "tsx") return AssetType::Tileset;
    if (HasWord("tmx tmj world ldtk", extension)) return AssetType::Map;
    if (MediaKindOf(path) == AssetKind::Texture) return AssetType::Texture;
    if (MediaKindOf(path) == AssetKind::Sound) return AssetType::Sound;
    if (extension != "xml") return AssetType::Other;
    std::string text;
    try {
        text = files.ReadText(path);
    } catch (const Error&) {
        return AssetType::Other;
    }
    XmlMarkup tag = NextXmlMarkup(text, 0);
    while (tag.type != XmlMarkup::Type::None && tag.name.empty()) tag = NextXmlMarkup(text, tag.end);
    if (EqualsIgnoreCase(tag.name, "Scene")) return AssetType::Scene;
    if (EqualsIgnoreCase(tag.name, "Prefab")) return AssetType::Prefab;
    if (EqualsIgnoreCase(tag.name, "Controller")) return AssetType::Controller;
    return EqualsIgnoreCase(tag.name, "Clip") ? AssetType::Clip : AssetType::Other;
}

std::string NameForAsset(std::string_view path) {
    path.remove_prefix(path.find_last_of("/\\") + 1);
    std::string name;
    bool startsWord = true;
    for (const char c : path.substr(0, path.rfind('.'))) {
        const bool parts = c == '_' || c == '-' || c == ' ' || c == '.';
        const bool raised = std::exchange(startsWord, parts) && c >= 'a' && c <= 'z';
        if (!parts) name += raised ? static_cast<char>(c - 'a' + 'A') : c;
    }
    return name;
}

} // namespace pinion::editor
