#include "endurance/author.h"

#include "sim/check.h"

#include <utility>

namespace pinion::test {

Author::Author(const TempFolder& folder, Session& session) : folder_(folder), session_(session) {
    OpenProject& project = *session.Project();
    scripts_ = project.library.Files().List(".as");
    std::erase_if(scripts_, script::IsTestFile);
    // Each is read now, so that every save is of a file that the game knows.
    for (const DocumentKind kind : {DocumentKind::Scene, DocumentKind::Prefab}) {
        for (const std::string& path : ListDocuments(project, kind)) {
            kind == DocumentKind::Scene ? project.library.GetScene(path) : project.library.GetPrefab(path);
            documents_.push_back(path);
        }
    }
    for (const auto& paths : {scripts_, documents_}) {
        for (const std::string& path : paths) originals_[path] = folder.Read(path);
    }
}

// Each edit is of the original, so what the last one added goes again.
std::string Author::Edited(const std::string& path) const {
    std::string text = originals_.at(path);
    const int variant = saves_ % 7;
    if (!IsScriptFile(path)) {
        const size_t end = text.rfind("</Node>");
        return end == std::string::npos ? text : text.insert(end, fmt::format("<Node Name=\"Added{}\"/>", variant));
    }
    const size_t brace = text.find('{', text.find("\nclass "));
    if (brace == std::string::npos) return text;
    // Named after the file, since a derived class cannot have a field of its base's name.
    const auto file = std::ranges::find(scripts_, path) - scripts_.begin();
    return text.insert(brace + 1, fmt::format(" array<int> added{0}_{1} = {{{1}}};", file, variant));
}

void Author::Save(Random& random) {
    // In turn: a script, a broken one and its mending; then the same for a scene or a prefab.
    const int turn = saves_++ % 6;
    const std::vector<std::string>& paths = turn < 3 ? scripts_ : documents_;
    const std::string path = InError() ? std::exchange(broken_, {}) : paths[random.Next() % paths.size()];
    std::string text = Edited(path);
    if (turn % 3 == 1) {
        text =
            random.Chance(0.5F) ? text.substr(0, random.Next() % text.size()) + "\n\"(<" : text + "\nint i = unknown;<";
        if (IsScriptFile(path) && text.ends_with(";<")) text.pop_back();
        broken_ = path;
        mistakes_++;
    }
    folder_.Write(path, text);
    session_.Reload({path});
    const std::vector<Diagnostic> problems = session_.Problems();
    const auto error = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
    if (InError() && error == problems.end()) Fail("a mistake in {} was not reported", path);
    if (!InError() && error != problems.end()) Fail("after a good save of {}: {}", path, error->Format());
}

} // namespace pinion::test
