#include "project/mentions.h"

#include "content/data_tree.h"
#include "content/media_kind.h"
#include "content/migration/migrate.h"
#include "content/xml_reading.h"
#include "project/dependencies.h"
#include "project/ldtk_references.h"
#include "script/path_survey.h"
#include "text/catalog.h"
#include "text/markup.h"

namespace pinion::project {
namespace {

class MentionReader {
public:
    MentionReader(Library& library, const std::string& path) : library_(library), path_(path) {}

    void Read() {
        const std::string extension = ToLower(path_.substr(path_.rfind('.') + 1));
        if (extension == "as") {
            for (const script::BuiltText& text : script::SurveyTexts({path_, library_.Files().ReadText(path_)}))
                Add(Mention::Kind::Script, text.pattern, text.position);
        } else if (extension == "po") {
            for (const CatalogEntry& entry : library_.Get(path_, &LoadCatalog)->entries) {
                for (const std::string& form : entry.forms) AddPictures(form, entry.position);
            }
        } else if (const std::shared_ptr<const LdtkReferences> references = ReferencesOfLdtkFile(library_, path_)) {
            for (const LdtkPath& file : references->files) Add(Mention::Kind::Field, file.text, file.position);
            for (const LdtkPath& text : references->texts) Add(Mention::Kind::Data, text.text, text.position);
        } else if (const std::optional<XmlDocument> json = TiledJsonOf(library_, path_)) {
            ReadDocument(*json, true);
        } else if (extension == "json") {
            mayBeBeside_ = true;
            ReadJson(*JsonThatNamesFiles(library_, path_));
        } else if (const std::string text = library_.Files().ReadText(path_); Trim(text).starts_with('<')) {
            const XmlDocument document = migration::MigrateFile(library_, path_)->Spliced();
            ReadDocument(document, migration::IsTiled(document.Root()) || document.Root().Is("objecttypes"));
        } else if (!HasWord("frag vert glsl", extension)) {
            ReadPlainText(text);
        }
    }

    std::vector<Mention> found;

private:
    // A script may put a picture's path together, which leaves a pattern.
    void AddPictures(std::string_view text, SourcePosition position) {
        for (std::string& picture : PicturesIn(text))
            found.push_back({Mention::Kind::Data, std::move(picture), position, false});
    }

    void Add(Mention::Kind kind, std::string_view text, SourcePosition position) {
        constexpr size_t kLongestPath = 1024;
        AddPictures(text, position);
        text = Trim(text);
        if (!text.empty() && text.size() <= kLongestPath)
            found.push_back({kind, std::string(text), position, mayBeBeside_});
    }

    void ReadJson(const DataNode& value) {
        Add(Mention::Kind::NodeName, value.name, value.position);
        if (value.form == DataNode::Form::Text) Add(Mention::Kind::Data, value.text, value.position);
        for (const DataNode& item : value.children) ReadJson(item);
    }

    void ReadDocument(const XmlDocument& document, bool isTiled) {
        if (isTiled) {
            for (const std::string& file : ImpliedByTiledFile(library_, path_))
                Add(Mention::Kind::Field, file, {Name(path_)});
        }
        mayBeBeside_ = isTiled;
        ReadElement(document.Root(), !isTiled && !migration::IsContent(document));
    }

    void ReadElement(const XmlElement& element, bool isData) {
        // Tiled notes there where the map was last exported to, and a layer's data is only numbers.
        if (mayBeBeside_ && (element.Is("editorsettings") || element.Is("data"))) return;
        isData = isData || element.Is("Script") || element.Is("Call") || element.Is("property");
        for (const XmlAttribute& attribute : element.attributes) {
            if (!isData && attribute.Is("Text")) AddPictures(attribute.value, attribute.position);
            if (IsXmlToolAttribute(attribute) || (!isData && attribute.Is("Text"))) continue;
            const bool isName = attribute.Is("Name") || attribute.Is("Tag");
            Add(isData   ? Mention::Kind::Data
                : isName ? Mention::Kind::NodeName
                         : Mention::Kind::Field,
                attribute.value, attribute.position);
        }
        if (isData) Add(Mention::Kind::Data, element.text, element.position);
        for (const XmlElement& child : element.children) ReadElement(child, isData);
    }

    // Such as a list of levels, or a table.
    void ReadPlainText(std::string_view text) {
        for (SourcePosition position{Name(path_), 1}; !text.empty();) {
            const std::string_view cell = text.substr(0, text.find_first_of("\n\t,;=\""));
            Add(Mention::Kind::Data, cell, position);
            if (text.substr(cell.size()).starts_with('\n')) position.line++;
            text.remove_prefix(std::min(cell.size() + 1, text.size()));
        }
    }

    Library& library_;
    const std::string& path_;
    bool mayBeBeside_ = false;
};

} // namespace

bool HasExtension(std::string_view text) {
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
    const std::string end = ToLower(text.substr(std::min(text.rfind('.'), text.size())));
    return end.size() > 1 && kLetters.find(end[1]) != std::string_view::npos &&
           end.find_first_of("/* ") == std::string::npos;
}

std::string PatternOf(std::string text) {
    std::ranges::replace(text, '\\', '/');
    if (text.starts_with("./")) text.erase(0, 2);
    // `levels/{n}.xml`, for a script that replaces the mark.
    if (const size_t mark = text.find_first_of("{%#$<"); mark != std::string::npos && HasExtension(text))
        return mark > 0 ? text.substr(0, mark) + '*' + text.substr(text.rfind('.')) : "";
    if (!HasExtension(text) && text.find('/') == std::string::npos) return {};
    if (text.starts_with('.') || text.starts_with('/')) text.insert(0, "*");
    if (!HasExtension(text) && !text.ends_with('*')) text += '*';
    return text.find('*') != std::string::npos ? text : "";
}

std::vector<Mention> MentionsIn(Library& library, const std::string& path) {
    if (MediaKindOf(path) != AssetKind::None) return {};
    MentionReader reader(library, path);
    // What is wrong with a file is for `check` to say.
    Diagnostics ignored;
    ReadOrReport(ignored, {}, [&] { reader.Read(); });
    return std::move(reader.found);
}

} // namespace pinion::project
