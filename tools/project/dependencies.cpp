#include "project/dependencies.h"

#include "content/data_tree.h"
#include "content/json_reader.h"
#include "content/media_kind.h"
#include "content/project.h"
#include "content/tiled/tiled_json.h"
#include "content/tiled/tiled_values.h"
#include "content/tiled/world_reader.h"
#include "content/xml_reading.h"
#include "core/text.h"
#include "core/wildcards.h"
#include "project/ldtk_references.h"
#include "project/mentions.h"
#include "script/path_survey.h"
#include "script/survey.h"
#include "sim/migration/script_library.h"
#include "sim/migration/supplies.h"
#include "text/markup.h"
#include "view/sound/sound_bank.h"

namespace pinion::project {
namespace {

struct TiledJson {
    std::optional<XmlDocument> document;
};

struct ImpliedFiles {
    std::set<std::string> paths;
};

void FindTiledPrefabs(PrefabClasses& classes, const XmlElement& element, ImpliedFiles& found) {
    if (element.Is("object") || element.Is("tile")) {
        const Name prefab =
            classes.PrefabOf(Name(Trim(element.Value("class", element.Value("type")))), element.position);
        if (!prefab.Empty()) found.paths.emplace(prefab.View());
    }
    for (const XmlElement& child : element.children) FindTiledPrefabs(classes, child, found);
}

TiledJson ReadIfTiledJson(AssetLoad& load) {
    std::string_view kind;
    // What cannot be read is some other kind of file, or is reported by its own reader.
    Diagnostics ignored;
    ReadOrReport(ignored, {}, [&] {
        const std::string text = MediaKindOf(load.Path()) == AssetKind::None ? load.ReadText(load.Path()) : "";
        if (LooksLikeJson(text)) kind = TiledKindOf(ReadJson(text, Name(load.Path())));
    });
    if (kind.empty()) return {};
    return {ReadTiledFile(load, load.Path(), kind, {})};
}

ImpliedFiles ReadImpliedFiles(AssetLoad& load) {
    ImpliedFiles found;
    PrefabClasses classes(load);
    const std::optional<XmlDocument> json = TiledJsonOf(load.library, load.Path());
    const XmlDocument document = json ? *json : load.ReadXml(load.Path());
    FindTiledPrefabs(classes, document.Root(), found);
    if (document.Root().Is("world")) {
        for (const WorldPlace& place : MapsOfWorld(load, document.Root())) found.paths.insert(place.file);
    }
    PropertyReader properties(load);
    for (const XmlDocument& project : properties.Projects()) found.paths.emplace(project.File().View());
    return found;
}

struct NamingJson : DataNode {};

NamingJson ReadNamingJson(AssetLoad& load) {
    NamingJson root{ReadJson(load.ReadText(load.Path()), Name(load.Path()), RepeatedKeys::Kept)};
    const DataNode* meta = root.Find("meta");
    if (meta != nullptr && meta->Find("image") != nullptr) {
        for (DataNode& list : root.children) {
            if (list.name != "frames") continue;
            for (DataNode& item : list.children)
                std::erase_if(item.children, [](const DataNode& member) { return member.name == "filename"; });
        }
    }
    return root;
}

// A script's strings and exports have no declared meaning, so any text that is the path of a file counts as one.
class DependencyWalk {
public:
    DependencyWalk(const Folder& folder, const Registry& types, const PrivateFiles& privacy)
        : folder_(folder), privacy_(privacy), library_(folder, types, problems_), declared_(DeclaredNames(folder)) {
        const std::optional<migration::Supplies> supplies = migration::SupplyContent(folder, types);
        result_.projectFile = supplies ? supplies->projectFile.Bytes() : folder.Read(kProjectFile);
        if (!supplies) return;
        for (const script::SourceFile& file : supplies->scripts) {
            supplied_[file.path] = file.text;
            for (const std::string& name : script::SurveySource(file).declared) declared_.emplace(name, file.path);
        }
    }

    Dependencies Run(const std::string& prefab) {
        library_.GetPrefab(prefab);
        Need(prefab);
        while (!due_.empty()) {
            const std::string path = std::move(due_.back());
            due_.pop_back();
            Visit(path);
        }
        for (const Diagnostic& problem : problems_.All()) {
            if (problem.severity == Severity::Error) throw Error(problem.message, problem.position);
        }
        return std::move(result_);
    }

private:
    void Need(const std::string& path) {
        if (seen_.insert(path).second) due_.push_back(path);
    }

    void NeedIfFile(std::string_view text, std::string_view beside = {}) {
        std::string path;
        try {
            path = PathBeside(beside, text);
        } catch (const Error&) {
            return;
        }
        if (folder_.Exists(path) && !IsScratchFile(path) && !IsProjectWide(path)) Need(path);
    }

    void NeedClass(std::string_view name, SourcePosition user) {
        name = Trim(name.substr(name.rfind(':') + 1));
        auto found = declared_.find(std::string(name));
        if (found == declared_.end()) {
            found =
                std::ranges::find_if(declared_, [&](const auto& each) { return EqualsIgnoreCase(each.first, name); });
        }
        if (found == declared_.end()) FailAt(user, "there is no script class '{}'", name);
        Need(found->second);
    }

    void Mention(std::string_view text) {
        result_.mentions.insert(ToLower(Trim(text)));
        NeedIfFile(text);
        NeedPictures(text);
    }

    void NeedPictures(std::string_view markup) {
        for (const std::string& picture : PicturesIn(markup)) NeedIfFile(picture);
    }

    void Visit(const std::string& path) {
        const std::string extension = ToLower(path.substr(path.rfind('.') + 1));
        std::string bytes = supplied_.contains(path) ? supplied_[path] : folder_.Read(path);
        if (extension == "as") VisitScript({path, DecodeText(bytes, Name(path)).text});
        if (const std::shared_ptr<const LdtkReferences> references = ReferencesOfLdtkFile(library_, path)) {
            VisitLdtk(*references);
        } else if (const std::optional<XmlDocument> json = TiledJsonOf(library_, path)) {
            for (const std::string& each : ImpliedByTiledFile(library_, path)) Need(each);
            VisitElement(json->Root(), true, true);
        } else if (extension == "json") {
            VisitJson(*JsonThatNamesFiles(library_, path), path);
        } else if (HasWord("xml tmx tsx tx", extension)) {
            const XmlDocument document = migration::MigrateFile(library_, path)->Spliced();
            if (document.Root().Is("Scene")) {
                result_.scenes.insert(path);
                return;
            }
            // Loading reports the pictures and other files that it names and that are missing.
            if (document.Root().Is("Prefab")) library_.GetPrefab(path);
            const bool isTiled =
                extension != "xml" || migration::IsTiled(document.Root()) || document.Root().Is("objecttypes");
            if (isTiled)
                std::ranges::for_each(ImpliedByTiledFile(library_, path), [&](const std::string& each) { Need(each); });
            VisitElement(document.Root(), isTiled, isTiled || !migration::IsContent(document));
            bytes = document.Bytes();
        }
        result_.files[path] = std::move(bytes);
    }

    void VisitScript(const script::SourceFile& file) {
        const script::SourceSurvey survey = script::SurveySource(file);
        for (const std::string& word : survey.used) {
            if (const auto found = declared_.find(word); found != declared_.end()) Need(found->second);
        }
        for (const script::StringLiteral& literal : survey.literals) Mention(literal.text);
        for (const script::BuiltText& built : script::SurveyTexts(file)) {
            if (built.pattern.starts_with('*')) continue;
            result_.mentions.insert(ToLower(built.pattern));
            if (const std::string pattern = PatternOf(built.pattern); !pattern.starts_with('*')) NeedMatches(pattern);
        }
    }

    void NeedMatches(const std::string& pattern) {
        if (pattern.empty()) return;
        for (const std::string& path : folder_.List()) {
            if (MatchesWildcards(path, pattern) && privacy_.Judge(path, {Naming::By::Pattern, pattern}) == Withheld::No)
                NeedIfFile(path);
        }
    }

    void VisitLdtk(const LdtkReferences& references) {
        for (const LdtkPath& file : references.files) NeedIfFile(file.text);
        for (const LdtkPath& text : references.texts) Mention(text.text);
        for (const LdtkPath& name : references.classes) NeedClass(name.text, name.position);
    }

    // Aseprite names its picture from the sheet's own folder.
    void VisitJson(const DataNode& value, const std::string& path) {
        if (value.form == DataNode::Form::Text) {
            NeedIfFile(value.text, path);
            Mention(value.text);
        }
        for (const DataNode& item : value.children) VisitJson(item, path);
    }

    void VisitElement(const XmlElement& element, bool isTiled, bool isData) {
        isData = isData || element.Is("Script") || element.Is("Call");
        if (element.Is("Script") && !Trim(element.Value("Class")).empty())
            NeedClass(element.Value("Class"), element.position);
        if (isTiled && ToLower(element.Value("name")).ends_with("script.class"))
            NeedClass(element.Value("value"), element.position);
        for (const XmlAttribute& attribute : element.attributes) {
            if (IsXmlToolAttribute(attribute)) continue;
            if (isTiled) NeedIfFile(attribute.value, element.position.file.View());
            if (isData || attribute.Is("Event")) Mention(attribute.value);
            NeedPictures(attribute.value);
            if (!attribute.Is("Text") && !attribute.Is("Name")) NeedIfFile(attribute.value);
        }
        if (isData && !element.Is("data") && !element.Is("chunk")) Mention(element.text);
        for (const XmlElement& child : element.children) VisitElement(child, isTiled, isData);
    }

    const Folder& folder_;
    const PrivateFiles& privacy_;
    Diagnostics problems_;
    Library library_;
    std::map<std::string, std::string> declared_;
    std::map<std::string, std::string> supplied_;
    std::set<std::string> seen_;
    std::vector<std::string> due_;
    Dependencies result_;
};

} // namespace

bool IsProjectWide(std::string_view path) {
    return EqualsIgnoreCase(path, kProjectFile) || EqualsIgnoreCase(path, kAudioFile) ||
           EqualsIgnoreCase(path, migration::kStepsFile);
}

std::set<std::string> ImpliedByTiledFile(Library& library, const std::string& path) {
    return library.Get(path, &ReadImpliedFiles)->paths;
}

std::optional<XmlDocument> TiledJsonOf(Library& library, const std::string& path) {
    return library.Get(path, &ReadIfTiledJson)->document;
}

std::shared_ptr<const DataNode> JsonThatNamesFiles(Library& library, const std::string& path) {
    return library.Get(path, &ReadNamingJson);
}

Dependencies GatherDependencies(const Folder& folder, const Registry& types, const PrivateFiles& privacy,
                                const std::string& prefab) {
    return DependencyWalk(folder, types, privacy).Run(prefab);
}

} // namespace pinion::project
