#include "api/api_files.h"

#include "api/writers.h"
#include "core/text.h"

namespace pinion::api {
namespace {

// At the start of a line, so that a page can speak of the marks.
constexpr std::string_view kSectionStart = "\n<!-- api: ";
constexpr std::string_view kSectionEnd = "\n<!-- /api -->";

std::string FillPage(const std::string& path, std::string text, const Sections& sections) {
    for (size_t at = text.find(kSectionStart); at != std::string::npos; at = text.find(kSectionStart, at + 1)) {
        const auto line = std::ranges::count(std::string_view(text).substr(0, at), '\n') + 2;
        const SourcePosition position{Name(path), static_cast<int>(line), 1};
        const size_t end = text.find(kSectionEnd, at);
        if (end >= text.find(kSectionStart, at + 1)) FailAt(position, "this section has no {}", kSectionEnd.substr(1));
        std::string_view mark = std::string_view(text).substr(at + kSectionStart.size());
        const std::string_view name = TakeWord(mark);
        const auto section = sections.find(name);
        if (section == sections.end()) {
            std::vector<std::string_view> known;
            known.reserve(sections.size());
            for (const auto& each : sections) known.push_back(each.first);
            FailAt(position, "the reference has no section '{}'{}", name, DidYouMean(name, known));
        }
        const size_t start = text.find('\n', at + 1);
        text.replace(start, end - start, '\n' + section->second);
    }
    return text;
}

} // namespace

std::vector<ApiFile> EditorFiles(const Engine& engine) {
    return {{"as.predefined", WritePredefined(ListScriptApi(engine))},
            {"pinion.xsd", WriteSchema(ListFileFormats(engine.registry))}};
}

ApiFile ReferenceFile(const Engine& engine) {
    const ScriptApi api = ListScriptApi(engine);
    return {"pinion-api.md", WriteReference(api, WriteSections(api, ListFileFormats(engine.registry))), true};
}

bool IsGenerated(std::string_view text) { return text.substr(0, 500).find(kGeneratedNote) != std::string_view::npos; }

std::vector<ApiFile> FilledPages(const Engine& engine, const Folder& folder) {
    const Sections sections = WriteSections(ListScriptApi(engine), ListFileFormats(engine.registry));
    std::vector<ApiFile> pages;
    for (const std::string& path : folder.List(".md")) {
        std::string text = folder.ReadText(path);
        if (text.find(kSectionStart) != std::string::npos)
            pages.push_back({path, FillPage(path, std::move(text), sections)});
    }
    return pages;
}

} // namespace pinion::api
