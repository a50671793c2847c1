#include "editor/canvas/form_rows.h"

#include "core/parse.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {

std::optional<std::string> EditedRow(Editor& editor, const FieldSpec& spec, std::string_view text,
                                     std::string_view landmark, FieldOrigin origin) {
    const ValueEdit edit = FieldRow(spec, text, origin, landmark);
    std::optional<std::string> result;
    if (edit.reset) return "";
    if (edit.finished) editor.Try([&] { result = CheckedText(spec, edit.text); });
    return result;
}

std::optional<std::string> EditedAttribute(Editor& editor, const XmlElement& element, const FieldSpec& spec,
                                           std::string_view fallback, std::string_view landmark) {
    return EditedRow(editor, spec, element.Value(spec.name, fallback), landmark,
                     element.Attribute(spec.name) != nullptr ? FieldOrigin::Set : FieldOrigin::Default);
}

bool NumberRow(Editor& editor, const FieldSpec& spec, int& value) {
    const ValueEdit edit = FieldRow(spec, std::to_string(value));
    return edit.changed && editor.Try([&] { value = static_cast<int>(ParseInteger(CheckedText(spec, edit.text))); });
}

bool PairRow(Editor& editor, const FieldSpec& spec, Vec2& value) {
    const ValueEdit edit = FieldRow(spec, FormatVec2(value));
    return edit.changed && editor.Try([&] {
        const Vec2 given = ParseVec2(CheckedText(spec, edit.text));
        value = {std::round(given.x), std::round(given.y)};
    });
}

std::vector<std::string> FilesOfType(const Editor& editor, AssetType type) {
    std::vector<std::string> paths = editor.project.Files().List();
    std::erase_if(paths, [&](const std::string& path) { return TypeOfAsset(editor.project.Files(), path) != type; });
    return paths;
}

FieldSpec FileSpec(const Editor& editor, std::string name, std::string doc, AssetType type) {
    return {.name = std::move(name),
            .doc = std::move(doc),
            .kind = Kind::Name,
            .asset = type == AssetType::Texture ? AssetKind::Texture
                     : type == AssetType::Clip  ? AssetKind::Clip
                                                : AssetKind::None,
            .suggest = [&editor, type] { return FilesOfType(editor, type); }};
}

Vec2 SizeOfPicture(Editor& editor, std::string_view path) {
    try {
        return path.empty() ? Vec2{} : editor.project.Assets().Get(path, &LoadPicture)->Size();
    } catch (const Error&) {
        return {};
    }
}

void RowsHeading(std::string_view text) {
    ImGui::Dummy({0, Em(0.15F)});
    PlainText(text, theme::kDim);
}

} // namespace pinion::editor
