#include "project/shipped_files.h"

#include "content/media_kind.h"
#include "content/xml_reading.h"
#include "core/export_marker.h"
#include "core/wildcards.h"
#include "project/dependencies.h"
#include "project/mentions.h"
#include "sim/open_project.h"

#include <filesystem>

namespace pinion::project {
namespace {

// A folder that a link also leads to is listed once, but the game may name its files either way.
std::vector<std::string> PathsThroughLinks(const Folder& project) {
    namespace fs = std::filesystem;
    const std::string root = project.Root() + '/';
    std::vector<std::string> paths;
    for (fs::recursive_directory_iterator it(root, fs::directory_options::skip_permission_denied), end; it != end;
         ++it) {
        std::error_code error;
        if (!it->is_directory(error)) continue;
        const std::string link = it->path().string().substr(root.size());
        if (IsScratchFile(link) || fs::exists(it->path() / kExportMarker, error)) {
            it.disable_recursion_pending();
        } else if (it->is_symlink() && fs::canonical(it->path()).string().starts_with(root)) {
            for (const std::string& path : Folder(it->path()).List()) {
                // Scripts are never named, and would be compiled twice.
                if (!IsScriptFile(path)) paths.push_back(fmt::format("{}/{}", link, path));
            }
        }
    }
    return paths;
}

class ShippingWalk {
public:
    ShippingWalk(const Folder& folder, const Project& project, const Registry& types)
        : folder_(folder), project_(project), library_(folder, types, ignored_), privacy_(folder, project),
          ownFiles_(folder.List()), files_(ownFiles_.begin(), ownFiles_.end()) {
        for (std::string& path : PathsThroughLinks(folder)) files_.insert(std::move(path));
    }

    ShippedFiles Run() {
        const SourcePosition projectFile{Name(kProjectFile), 1, 1};
        for (const std::string& path : ownFiles_) {
            if (IsProjectWide(path)) Want(path, {}, projectFile);
            if (IsScriptFile(path) || IsSceneOrPrefab(path)) Want(path, {});
            if (ToLower(path).ends_with(".po") && !script::IsTestFile(path)) Want(path, {}, projectFile);
        }
        WantNamed(project_.start, projectFile);
        if (!project_.icon.empty()) WantNamed(project_.icon, projectFile);
        for (const TextureRule& rule : project_.picture.textures) {
            if (!rule.normalMap.empty()) WantNamed(rule.normalMap, rule.position);
        }
        for (const std::string& path : project_.persistent) WantNamed(path, projectFile);
        const TextSettings& text = project_.text;
        for (const std::string& path : {text.font, text.boldFont, text.theme}) WantNamed(path, projectFile);
        for (const std::string& path : text.fallbackFonts) WantNamed(path, projectFile);
        for (const ExportPattern& pattern : project_.exportInclude) Include(pattern);
        while (!due_.empty()) {
            while (!due_.empty()) {
                const std::string path = std::move(due_.back());
                due_.pop_back();
                for (const Mention& mention : MentionsIn(library_, path)) Follow(mention);
            }
            FollowOpenPatterns();
        }
        TakeLicenses();
        for (const std::string& path : ownFiles_) {
            if (!result_.taken.contains(path) && !result_.leftOut.contains(path))
                result_.leftOut[path] = privacy_.Describe(path);
        }
        for (const auto& [path, problem] : problems_) result_.problems.push_back(problem);
        return std::move(result_);
    }

private:
    // Any of them can be played by `--scene`, or be named in a saved game.
    bool IsSceneOrPrefab(const std::string& path) {
        DocumentKind kind = DocumentKind::Other;
        if (ToLower(path).ends_with(".xml")) ReadOrReport(ignored_, {}, [&] { kind = library_.KindOf(path); });
        return kind == DocumentKind::Scene || kind == DocumentKind::Prefab;
    }

    // With a `user`, the game may come to need it.
    void Want(const std::string& path, Naming naming, std::optional<SourcePosition> user = {}) {
        if (result_.taken.contains(path)) return;
        const Withheld why = privacy_.Judge(path, naming);
        if (why == Withheld::No) {
            result_.taken.insert(path);
            result_.leftOut.erase(path);
            problems_.erase(path);
            // What project.xml names has been read already, and its patterns are no mentions.
            if (path != kProjectFile) due_.push_back(path);
            return;
        }
        result_.leftOut[path] = why;
        if (!user || why == Withheld::Excluded || why == Withheld::SourceArt) return;
        if (naming.by != Naming::By::Pattern) {
            problems_[path] = {Severity::Error, *user, LeftOutMessage(path, why)};
        } else if (why == Withheld::GitIgnored || why == Withheld::Credentials) {
            problems_.emplace(path, Diagnostic{Severity::Warning, *user, LeftOutMessage(path, why)});
        }
    }

    bool WantNamed(std::string_view text, SourcePosition user, Naming naming = {}) {
        if (!HasExtension(text) && text.find('/') == std::string_view::npos) {
            // A bare word is often the name of a file only by chance.
            if (naming.by != Naming::By::Script) return false;
            naming = {Naming::By::Pattern, "*"};
        }
        const auto [known, isNew] = spellings_.try_emplace(std::string(text));
        if (isNew) known->second = files_.contains(text) ? text : PathOnDisk(folder_, text);
        if (!known->second.empty()) Want(known->second, naming, user);
        return !known->second.empty();
    }

    void Include(const ExportPattern& pattern) {
        bool matched = WantNamed(pattern.text, pattern.position, {Naming::By::Script});
        for (const std::string& path : files_) {
            if (!PrivateFiles::Matches(path, pattern)) continue;
            matched = true;
            Want(path, {Naming::By::Pattern, pattern.text});
        }
        if (!matched) {
            result_.problems.push_back(
                {Severity::Warning, pattern.position, fmt::format("Include: no file matches '{}'", pattern.text)});
        }
    }

    void Follow(const Mention& mention) {
        using Kind = Mention::Kind;
        std::string_view word = mention.text;
        while (word.ends_with('*')) word.remove_suffix(1);
        if (mention.kind != Kind::Field) (mention.kind == Kind::NodeName ? nodeNames_ : words_).emplace(word);
        if (mention.kind == Kind::NodeName) return;
        const Naming naming{mention.kind == Kind::Script ? Naming::By::Script : Naming::By::Content};
        bool isFile = WantNamed(mention.text, mention.position, naming);
        if (mention.mayBeBeside && HasExtension(mention.text)) {
            ReadOrReport(ignored_, {}, [&] {
                isFile = WantNamed(PathBeside(mention.position.file.View(), mention.text), mention.position) || isFile;
            });
        }
        const std::string pattern = isFile || mention.kind == Kind::Field ? "" : PatternOf(mention.text);
        if (pattern.empty() || !patterns_.emplace(pattern, mention.position).second || pattern.starts_with('*')) return;
        const std::string start = pattern.substr(0, pattern.find('*'));
        for (auto path = files_.lower_bound(start); path != files_.end() && path->starts_with(start); ++path) {
            if (MatchesWildcards(*path, pattern)) Want(*path, {Naming::By::Pattern, pattern}, mention.position);
        }
    }

    // Whether the game has the text that this part of a path is made of, give or take a number.
    bool IsKnown(std::string_view head, bool isFolder) const {
        const auto has = [&](std::string_view text) {
            return words_.contains(text) || (!isFolder && nodeNames_.contains(text));
        };
        const std::string_view unnumbered = head.substr(0, head.find_last_not_of("0123456789") + 1);
        return has(head) || has(unnumbered) || (unnumbered.empty() && !head.empty()) ||
               has(head.substr(0, head.find_last_not_of("0123456789_-") + 1));
    }

    // Such as `name + ".xml"` and `folder + "/" + file`, whose first part must come from somewhere in the game.
    void FollowOpenPatterns() {
        for (const auto& [pattern, position] : patterns_) {
            if (!pattern.starts_with('*')) continue;
            const std::string next = pattern.substr(1, pattern.find('*', 1) - 1);
            for (const std::string& path : files_) {
                if (next.empty() || result_.taken.contains(path) || !MatchesWildcards(path, pattern)) continue;
                for (size_t at = path.find(next); at != std::string::npos; at = path.find(next, at + 1)) {
                    if (IsKnown(std::string_view(path).substr(0, at), next.starts_with('/')))
                        Want(path, {Naming::By::Pattern, pattern}, position);
                }
            }
        }
    }

    // Fonts, pictures and music often come with a licence that must go wherever they do.
    void TakeLicenses() {
        for (const std::string& path : ownFiles_) {
            const std::string folder = path.substr(0, path.rfind('/') + 1);
            const std::string name = ToLower(path.substr(folder.size()));
            const auto beside = result_.taken.lower_bound(folder);
            if (HasWord("license licence copying ofl notice", name.substr(0, name.find_first_of(".-_"))) &&
                (!HasExtension(name) || name.ends_with(".txt") || name.ends_with(".md")) &&
                beside != result_.taken.end() && beside->starts_with(folder))
                Want(path, {Naming::By::Pattern, path});
        }
    }

    const Folder& folder_;
    const Project& project_;
    Diagnostics ignored_;
    Library library_;
    PrivateFiles privacy_;
    std::vector<std::string> ownFiles_;
    /// Those too, and the same again by way of each link.
    std::set<std::string, std::less<>> files_;
    std::vector<std::string> due_;
    /// What PathOnDisk gave for each text.
    std::map<std::string, std::string> spellings_;
    std::set<std::string, std::less<>> words_;
    std::set<std::string, std::less<>> nodeNames_;
    std::map<std::string, SourcePosition> patterns_;
    std::map<std::string, Diagnostic> problems_;
    ShippedFiles result_;
};

} // namespace

ShippedFiles ChooseShippedFiles(const Folder& folder, const Project& project, const Registry& types) {
    return ShippingWalk(folder, project, types).Run();
}

std::string LeftOutMessage(std::string_view path, Withheld why) {
    return fmt::format(
        R"(an export leaves out '{0}', because {1}; if the game needs it, add <Export Include="{0}"/> to {2})", path,
        ReasonFor(why), kProjectFile);
}

std::string PathOnDisk(const Folder& folder, std::string_view path) {
    try {
        return folder.Exists(path) ? folder.FullPath(path).substr(folder.Root().size() + 1) : "";
    } catch (const Error&) {
        // It is no path, or leads out of the project.
        return {};
    }
}

} // namespace pinion::project
