#include "content/tiled/prefab_classes.h"

#include "content/tiled/tiled_values.h"
#include "core/text.h"

namespace pinion {
namespace {

constexpr std::string_view kPrefabExtension = ".xml";

bool HoldsAPrefab(const Library& library, const std::string& path) {
    try {
        return library.KindOf(path) == DocumentKind::Prefab;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

Name PrefabClasses::PrefabOf(Name className, SourcePosition user) {
    if (className.Empty()) return {};
    const std::string_view name = className.View();
    if (const auto found = known_.find(name); found != known_.end()) return found->second;
    const bool isPath = ToLower(name).ends_with(kPrefabExtension) || name.find_first_of("/\\") != std::string::npos;
    return known_[name] = Name(isPath ? ByPath(name, user) : ByName(name, user));
}

std::string PrefabClasses::ByPath(std::string_view path, SourcePosition user) {
    const bool complete = ToLower(path).ends_with(kPrefabExtension);
    const std::string file = std::string(path).append(complete ? "" : kPrefabExtension);
    for (const std::string_view beside : {user.file.View(), std::string_view(), std::string_view("prefabs/")}) {
        std::string candidate = PathIfInside(beside, file);
        if (!candidate.empty() && load_.Exists(candidate)) return candidate;
    }
    if (complete) throw Error(MissingFileMessage(load_.library.Files(), path), user);
    return {};
}

std::string PrefabClasses::ByName(std::string_view name, SourcePosition user) {
    if (!files_) {
        files_.emplace();
        for (const std::string& path : load_.library.Files().List(kPrefabExtension)) {
            const size_t start = path.rfind('/') + 1;
            files_->emplace(LooseName(path.substr(start, path.size() - start - kPrefabExtension.size())), path);
        }
    }
    // So that the map is read again when the prefab is made, in its usual place.
    load_.Exists(fmt::format("prefabs/{}.xml", name));
    load_.Exists(fmt::format("prefabs/{}.xml", ToLower(name)));

    std::vector<std::string> usual;
    std::vector<std::string> elsewhere;
    for (auto [file, end] = files_->equal_range(LooseName(name)); file != end; ++file) {
        const std::string& path = file->second;
        if (!load_.Exists(path)) continue;
        if (ToLower(path).starts_with("prefabs/")) {
            usual.push_back(path);
        } else if (HoldsAPrefab(load_.library, path)) {
            elsewhere.push_back(path);
        }
    }
    const std::vector<std::string>& found = usual.empty() ? elsewhere : usual;
    if (found.size() > 1) {
        FailAt(user, "the class '{}' could mean '{}' or '{}'; write the prefab's path", name, found[0], found[1]);
    }
    return found.empty() ? std::string() : found.front();
}

} // namespace pinion
