#include "project/private_files.h"

#include "content/library.h"
#include "content/media_kind.h"
#include "core/links.h"
#include "core/wildcards.h"
#include "script/compile.h"

#include <filesystem>

namespace pinion::project {
namespace {

constexpr std::string_view kKeyExtensions = "pem key p8 p12 pfx jks keystore ppk gpg pgp asc kdbx env mobileprovision";
constexpr std::string_view kKeyNames = "id_rsa* id_dsa* id_ecdsa* id_ed25519* *.env.* env.*local";
constexpr std::string_view kCredentialNames =
    "*credential* *password* *passwd* *api?key* *apikey* *client?secret* *service?account* *serviceaccount* "
    "*access?token* *auth?token* secret secrets token auth netrc google-services";
// In lower case, and without `_` and `-`.
constexpr std::string_view kCredentialFields = "privatekey clientsecret apikey apisecret apitoken secretkey accesskey "
                                               "accesstoken authtoken refreshtoken password";
constexpr std::string_view kNoteExtensions = "md markdown rst org adoc doc docx odt rtf pdf xls xlsx ods ppt pptx odp";
constexpr std::string_view kNotePaths = "*/readme* */todo* */notes* *?notes.* */ideas.*";
constexpr std::string_view kSourceArtExtensions =
    "psd psb xcf kra ora ase aseprite pxo pyxel clip procreate afdesign afphoto ai svg eps tif tiff blend blend1 fbx "
    "spine aup aup3 flp als rpp mmp mmpz sfxr";
constexpr std::string_view kToolExtensions = "xsd orig rej tiled-project tiled-session code-workspace log replay pack "
                                             "zip tar gz 7z rar xz pot mo py sh bat ps1";
constexpr std::string_view kToolNames = "as.predefined pinion-api.md thumbs.db desktop.ini makefile";

// The parts of a file's name, in lower case.
struct FileName {
    explicit FileName(std::string_view path) : whole(ToLower(path.substr(path.rfind('/') + 1))) {
        const size_t dot = whole.rfind('.');
        stem = whole.substr(0, dot);
        if (dot != std::string::npos) extension = whole.substr(dot + 1);
    }

    std::string whole;
    std::string stem;
    std::string extension;
};

bool MatchesAny(std::string_view text, std::string_view patterns) {
    for (std::string_view pattern = TakeWord(patterns); !pattern.empty(); pattern = TakeWord(patterns)) {
        if (MatchesWildcards(text, pattern)) return true;
    }
    return false;
}

// A level may well be called secret.xml.
bool IsOnlyForTheEngine(const Folder& folder, const std::string& path) {
    const std::string extension = FileName(path).extension;
    if (MediaKindOf(path) != AssetKind::None ||
        HasWord("as tmx tsx tx tmj tsj tj world ldtk ldtkl frag vert glsl po", extension))
        return true;
    try {
        return extension == "xml" && HasWord("project audio migrations scene prefab clip controller map tileset",
                                             ToLower(RootNameOf(folder, path)));
    } catch (const Error&) {
        return false;
    }
}

// As a key of JSON, XML, YAML or an INI file.
bool HasCredentialField(std::string text) {
    std::erase_if(text, [](char c) { return c == '_' || c == '-'; });
    std::string_view fields = kCredentialFields;
    for (std::string_view field = TakeWord(fields); !field.empty(); field = TakeWord(fields)) {
        for (size_t at = text.find(field); at != std::string::npos; at = text.find(field, at + 1)) {
            const size_t next = text.find_first_not_of("\"' ", at + field.size());
            if (next != std::string::npos && (text[next] == ':' || text[next] == '=' || text[next] == '>')) return true;
        }
    }
    return false;
}

// What the name says that it is. `pattern` is how the game asks for it, which may show that it wants just that.
Withheld KindOfWorkFile(const std::string& path, std::string_view pattern) {
    const FileName name(path);
    const bool extensionIsAsked = !name.extension.empty() && ToLower(pattern).ends_with('.' + name.extension);
    if (HasWord(kToolNames, name.whole) || (HasWord(kToolExtensions, name.extension) && !extensionIsAsked))
        return Withheld::ToolFile;
    if (HasWord(kSourceArtExtensions, name.extension) && !extensionIsAsked) return Withheld::SourceArt;
    if (HasWord(kNoteExtensions, name.extension) && !extensionIsAsked) return Withheld::Notes;
    if (!name.extension.empty() && !HasWord("txt md", name.extension)) return Withheld::No;
    // Only the part of the path that the game does not spell out counts.
    const std::string rest = ToLower('/' + path.substr(std::min({pattern.find('*'), pattern.size(), path.size()})));
    return MatchesAny(rest, kNotePaths) ? Withheld::Notes : Withheld::No;
}

} // namespace

std::string_view ReasonFor(Withheld why) {
    switch (why) {
    case Withheld::No: return {};
    case Withheld::Unnamed: return "nothing in the game names it";
    case Withheld::Excluded: return "project.xml excludes it";
    case Withheld::Key: return "it looks like a key";
    case Withheld::Credentials: return "it looks like credentials";
    case Withheld::GitIgnored: return "git ignores it";
    case Withheld::Test: return "it belongs to the tests";
    case Withheld::Hidden: return "it is hidden or a backup";
    case Withheld::Notes: return "it looks like notes";
    case Withheld::SourceArt: return "it is source art";
    case Withheld::ToolFile: return "only tools use it";
    }
    return {};
}

PrivateFiles::PrivateFiles(const Folder& folder, const Project& project)
    : folder_(folder), project_(project), git_(folder.Root()) {}

bool PrivateFiles::Matches(std::string_view path, const ExportPattern& pattern) {
    const auto matches = [&](const std::string& text) {
        return MatchesWildcards(path, text) || MatchesWildcards(path, text + "/*");
    };
    // `**/` may also stand for no folder at all.
    std::string shallow = pattern.text;
    for (size_t at = shallow.find("**/"); at != std::string::npos; at = shallow.find("**/")) shallow.erase(at, 3);
    return pattern.text.empty() || matches(pattern.text) || matches(shallow);
}

Withheld PrivateFiles::KindOfSecret(const std::string& path) const {
    constexpr uintmax_t kLargestSecret = 1U << 20U;
    if (IsOnlyForTheEngine(folder_, path)) return Withheld::No;
    const FileName name(path);
    if (HasWord(kKeyExtensions, name.extension) || MatchesAny(name.whole, kKeyNames)) return Withheld::Key;
    std::error_code error;
    const bool isSmall = std::filesystem::file_size(folder_.FullPath(path), error) <= kLargestSecret;
    const std::string text = isSmall ? ToLower(folder_.Read(path)) : "";
    if (MatchesWildcards(text, "*-----begin*private key*")) return Withheld::Key;
    return MatchesAny(name.stem, kCredentialNames) || HasCredentialField(text) ? Withheld::Credentials : Withheld::No;
}

Withheld PrivateFiles::Judge(const std::string& path, Naming naming) const {
    const auto matches = [&](const ExportPattern& pattern) { return Matches(path, pattern); };
    if (path == kProjectFile || std::ranges::count(project_.exportInclude, path, &ExportPattern::text) > 0)
        return Withheld::No;
    if (std::ranges::any_of(project_.exportExclude, matches)) return Withheld::Excluded;

    // A link must not carry out what its target could not.
    const std::string target = FollowLinks(folder_.FullPath(path)).substr(folder_.Root().size() + 1);
    if (IsScratchFile(path) || IsScratchFile(target.substr(target.rfind('/') + 1))) return Withheld::Hidden;
    const Withheld secret = KindOfSecret(target);
    if (secret == Withheld::Key || (secret != Withheld::No && naming.by == Naming::By::Pattern)) return secret;

    const auto include = std::ranges::find_if(project_.exportInclude, matches);
    const bool isIncluded = include != project_.exportInclude.end();
    if (script::IsTestFile(path) && !(isIncluded && script::IsTestFile(include->text + '/'))) return Withheld::Test;
    // To include a folder is not to include what git ignores inside it, unless git ignores that very folder.
    const auto overrulesGit = [&](const ExportPattern& pattern) {
        const std::string& text = pattern.text;
        const std::string spelled = text.substr(0, text.find_first_of("*?"));
        const std::string top = spelled == text ? text : spelled.substr(0, spelled.rfind('/') + 1);
        const bool namesAKind = spelled != text && !text.ends_with('*');
        return matches(pattern) && (namesAKind || (!top.empty() && git_.Ignores(top)));
    };
    if ((git_.Ignores(target) || (target != path && git_.Ignores(path))) &&
        std::ranges::none_of(project_.exportInclude, overrulesGit))
        return Withheld::GitIgnored;
    if (isIncluded || naming.by == Naming::By::Script) return Withheld::No;

    const Withheld kind = KindOfWorkFile(path, naming.pattern);
    // A data file may name the art that a picture was made from. Of such files, the game can use only Aseprite's.
    return naming.by == Naming::By::Pattern || (kind == Withheld::SourceArt && !IsAsepriteFile(path)) ? kind
                                                                                                      : Withheld::No;
}

Withheld PrivateFiles::Describe(const std::string& path) const {
    const Withheld why = Judge(path, {Naming::By::Pattern, "*"});
    return why == Withheld::No ? Withheld::Unnamed : why;
}

} // namespace pinion::project
