#include "content/file_hints.h"

#include "content/library.h"
#include "core/text.h"

namespace pinion {
namespace {

constexpr size_t kMostFileHints = 20;

thread_local FewFileHints* fewFileHints = nullptr;

std::string HintForMissingFile(const Folder& files, std::string_view path) {
    const size_t dot = path.rfind('.');
    const std::vector<std::string> paths = files.List(dot == std::string_view::npos ? "" : path.substr(dot));
    return DidYouMean(path, {paths.begin(), paths.end()});
}

std::string AllowedHint(const Folder& files, std::string_view path) {
    if (fewFileHints == nullptr) return HintForMissingFile(files, path);
    auto& hints = fewFileHints->hints;
    if (const auto known = hints.find(path); known != hints.end()) return known->second;
    if (hints.size() == kMostFileHints) return {};
    return hints.emplace(path, HintForMissingFile(files, path)).first->second;
}

} // namespace

// An inner one leaves the count to the outermost.
FewFileHints::FewFileHints() : outer_(fewFileHints) {
    if (outer_ == nullptr) fewFileHints = this;
}

FewFileHints::~FewFileHints() { fewFileHints = outer_; }

std::string MissingFileMessage(const Folder& files, std::string_view path) {
    return fmt::format("there is no file '{}'{}", path, AllowedHint(files, path));
}

} // namespace pinion
