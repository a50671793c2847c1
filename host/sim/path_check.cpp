#include "sim/path_check.h"

#include "content/file_hints.h"
#include "content/media_kind.h"
#include "content/xml_reading.h"
#include "script/path_survey.h"

#include <optional>
#include <set>

namespace pinion {
namespace {

constexpr std::array<std::string_view, 6> kCallsWithAPath = {"scene.Load", "scene.Spawn",     "data.Load",
                                                             "data.Text",  "audio.PlayMusic", "draw.Sprite"};

std::vector<std::string_view> FieldsWithAPath(const Registry& registry) {
    std::vector<std::string_view> names;
    for (const Description* type : registry.All()) {
        for (const Field& field : type->fields) {
            if (field.asset != AssetKind::None) names.push_back(field.name);
        }
    }
    return names;
}

// The survey goes by names and knows no types, so all but the engine's own calls must also look the part.
bool LooksLikeAPath(const script::LiteralPath& literal) {
    if (IsCameraTexture(literal.text)) return false;
    if (literal.carrier.empty() && literal.field.empty()) return !literal.text.empty();
    const std::string_view text = literal.text;
    const size_t dot = text.rfind('.');
    if (dot == std::string_view::npos || dot == 0 || text.find_first_of("{}%#$*<>:") != std::string_view::npos)
        return false;
    const std::string extension = ToLower(text.substr(dot + 1));
    return MediaKindOf(text) != AssetKind::None || HasWord("xml tmx tmj tsx tsj ldtk frag vert glsl", extension) ||
           (literal.field.empty() && HasWord("json txt csv", extension));
}

/// A variable may get its folder later, and an export's initialiser may only stand in for what scenes give it.
class PathsThatMayChange {
public:
    explicit PathsThatMayChange(const Folder& files) {
        for (const std::string& path : files.List()) {
            for (size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1))
                endsOfPaths_.insert(path.substr(slash + 1));
        }
        for (const std::string& path : files.List(".xml")) NoteNamesSetBy(ToLower(files.Read(path)));
    }

    bool Contains(const script::LiteralPath& literal) const {
        return endsOfPaths_.contains(literal.text) || setNames_.contains(ToLower(literal.carrier));
    }

private:
    // As ` name=` or `<name>`.
    void NoteNamesSetBy(std::string_view text) {
        if (text.find("<script") == std::string_view::npos) return;
        for (size_t start = text.find_first_of(" <"); start != std::string_view::npos;) {
            const size_t end = text.find_first_of(" <=>", start + 1);
            if (end == std::string_view::npos) break;
            if (text[end] == (text[start] == ' ' ? '=' : '>'))
                setNames_.emplace(text.substr(start + 1, end - start - 1));
            start = text.find_first_of(" <", end);
        }
    }

    std::set<std::string> endsOfPaths_;
    std::set<std::string> setNames_;
};

} // namespace

void CheckScriptPaths(OpenProject& project) {
    const Folder& files = project.library.Files();
    std::vector<script::SourceFile> scripts;
    for (const std::string& path : files.List(".as")) {
        if (!script::IsTestFile(path)) scripts.push_back({path, files.ReadText(path)});
    }
    const FewFileHints hints;
    std::optional<PathsThatMayChange> mayChange;
    const auto mayNeverBeUsedAsItIs = [&](const script::LiteralPath& literal) {
        return !literal.carrier.empty() && (mayChange ? *mayChange : mayChange.emplace(files)).Contains(literal);
    };
    for (const script::LiteralPath& literal :
         script::SurveyPaths(scripts, kCallsWithAPath, FieldsWithAPath(project.engine.registry))) {
        if (!LooksLikeAPath(literal)) continue;
        StopIfHopeless(project.diagnostics, literal.position);
        ReadOrReport(project.diagnostics, literal.position, [&] {
            if (!files.Exists(literal.text) && !mayNeverBeUsedAsItIs(literal))
                throw Error(MissingFileMessage(files, NormalizePath(literal.text)));
        });
    }
}

} // namespace pinion
