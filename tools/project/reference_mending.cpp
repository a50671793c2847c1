#include "project/reference_mending.h"

#include "content/json_reader.h"
#include "content/migration/migrate.h"
#include "content/project.h"
#include "content/xml_reading.h"
#include "content/xml_writer.h"
#include "core/line_counter.h"
#include "core/text.h"
#include "project/reference_rules.h"
#include "script/survey.h"

#include <nlohmann/json.hpp>

// Finds the texts in each kind of file. What becomes of them is in reference_rules.cpp.
namespace pinion::project {
namespace {

constexpr std::string_view kXmlExtensions = "xml tmx tsx tx";
constexpr std::string_view kForeignJsonExtensions = "tmj tsj tj world ldtk ldtkl tiled-project";
constexpr std::string_view kPlainExtensions = "input txt csv tsv ini cfg";

class FileMender {
public:
    FileMender(Library& library, const PathMoves& moves, const std::string& path, const DecodedText& source)
        : rules_(library, moves, path), file_(path), source_(source), text_(source.text), lines_(text_, file_) {}

    void Find() {
        const std::string extension = ExtensionPart(file_.View());
        if (extension == "as") return FindInScript();
        if (extension == "po" || HasWord(kPlainExtensions, extension)) return FindInLines(extension);
        if (HasWord(kXmlExtensions, extension) && !Trim(text_).starts_with('{')) {
            const XmlDocument document(source_, file_);
            foreign_ = migration::IsTiled(document.Root()) || document.Root().Is("objecttypes");
            return FindInElement(document.Root(), !migration::IsContent(document));
        }
        const DataNode root = ReadJson(text_, file_, RepeatedKeys::Kept);
        const bool isSheet = root.Find("frames") != nullptr && root.Find("meta") != nullptr;
        const bool isTiled = root.Find("tilewidth") != nullptr || root.Find("tiledversion") != nullptr ||
                             (root.Find("type") != nullptr && HasWord("template world", root.Get("type").text));
        foreign_ = extension != "json" || isSheet || isTiled || root.Find("jsonVersion") != nullptr;
        FindInJson(root, {});
    }

    MendedFile Result() {
        std::ranges::sort(splices_, {}, &Splice::begin);
        MendedFile result;
        size_t copied = 0;
        for (const Splice& splice : splices_) {
            result.bytes.append(text_.substr(copied, splice.begin - copied)).append(splice.text);
            result.places.push_back(lines_.At(splice.begin));
            copied = splice.end;
        }
        result.bytes = EncodeText(result.bytes.append(text_.substr(copied)), source_.encoding);
        return result;
    }

    bool FoundAny() const { return !splices_.empty(); }
    /// Of the text that was looked at last.
    SourcePosition place;

private:
    using Mended = ReferenceRules::Mended;
    struct Splice {
        size_t begin;
        size_t end;
        std::string text;
    };

    // The positions must rise.
    size_t OffsetOf(SourcePosition position) {
        while (cursor_ < text_.size() && lines_.At(cursor_) != position) cursor_++;
        return cursor_;
    }

    void FindInScript() {
        const std::string source(text_);
        for (const script::StringLiteral& literal :
             script::SurveySource({std::string(file_.View()), source}).literals) {
            place = literal.position;
            // The survey takes one quote off each end, which leaves two of a heredoc's three.
            const bool isHeredoc = literal.text.size() >= 4 && literal.text.starts_with("\"\"") &&
                                   text_[OffsetOf(literal.position)] == '"';
            const size_t extra = isHeredoc ? 2 : 0;
            const std::string inner = literal.text.substr(extra, literal.text.size() - 2 * extra);
            Mended now = rules_.Text(inner);
            if (!now) continue;
            const size_t quote = OffsetOf(literal.position);
            const auto quotesIn = [&](const std::string& each) { return std::ranges::count(each, text_[quote]); };
            if (quotesIn(*now) > quotesIn(inner)) Fail("this string cannot hold the quote in '{}'", *now);
            splices_.push_back({quote + 1 + extra, quote + 1 + extra + inner.size(), std::move(*now)});
        }
    }

    void FindInLines(std::string_view extension) {
        const char* separators = extension == "po" ? "\r\n" : extension == "input" ? "\r\n#" : "\r\n\t,;=\"";
        for (size_t begin = 0, end = 0; begin < text_.size(); begin = end + 1) {
            end = std::min(text_.find_first_of(separators, begin), text_.size());
            std::string_view cell = text_.substr(begin, end - begin);
            place = lines_.At(begin);
            if (extension == "input" && !EqualsIgnoreCase(TakeWord(cell), "Scene")) continue;
            Mended now = extension == "po" ? rules_.Markup(cell) : rules_.Text(cell);
            if (!now) continue;
            if (const size_t cut = now->find_first_of(separators); cut != std::string::npos)
                Fail("the '{}' in '{}' would end the path here", (*now)[cut], Trim(*now));
            splices_.push_back({end - cell.size(), end, std::move(*now)});
        }
    }

    // An item of an exported map is `key = value`.
    Mended MendData(std::string_view text) const {
        const size_t sign = text.find('=');
        if (Mended whole = rules_.Text(text); whole || sign == std::string_view::npos) return whole;
        const Mended key = rules_.Text(text.substr(0, sign));
        const Mended value = rules_.Text(text.substr(sign + 1));
        if (!key && !value) return {};
        return fmt::format("{}={}", key ? *key : text.substr(0, sign), value ? *value : text.substr(sign + 1));
    }

    Mended MendAttribute(const XmlElement& element, const XmlAttribute& attribute, bool isData) {
        const std::string name = ToLower(attribute.name);
        if (foreign_) {
            if (HasWord("class type", name) && (element.Is("object") || element.Is("tile")))
                return rules_.Class(attribute.value);
            const bool isFile = HasWord("source template", name) || element.Value("type") == "file";
            return name == "name" ? Mended() : rules_.Foreign(attribute.value, isFile);
        }
        if (file_ == kProjectFile) {
            if (HasWord("persistent fallbackfonts include exclude from", name)) return rules_.List(attribute.value);
            if (name == "path") return rules_.Pattern(attribute.value);
            return HasWord("name id savesfrom", name) ? Mended() : rules_.Text(attribute.value);
        }
        if (isData) return MendData(attribute.value);
        if (element.Is("TileMap") && name == "level") return rules_.Level(element.Value("Source"), attribute.value);
        if (element.Is("Node") && name != "prefab") return {};
        if (HasWord("name node sprite target", name)) return {};
        return name == "text" ? rules_.Markup(attribute.value) : rules_.Text(attribute.value);
    }

    void FindInElement(const XmlElement& element, bool isData) {
        if (foreign_ && (element.Is("editorsettings") || element.Is("data"))) return;
        isData = isData || element.Is("Script");
        for (const XmlAttribute& attribute : element.attributes) {
            place = attribute.position;
            const TextRange range = attribute.valueRange;
            if (const Mended now = IsXmlToolAttribute(attribute) ? Mended() : MendAttribute(element, attribute, isData))
                splices_.push_back({range.begin, range.end, EscapeXml(*now, text_[range.end])});
        }
        place = element.position;
        if (const Mended now = element.children.empty() ? MendData(element.text) : Mended()) {
            // Where the text is written plainly, the comments and sections around it stay.
            const std::string_view raw =
                text_.substr(element.content.begin, element.content.end - element.content.begin);
            const std::string_view old = Trim(element.text);
            const size_t start = raw.find(old);
            if (start != std::string_view::npos && start == raw.rfind(old) && EscapeXml(Trim(*now)) == Trim(*now)) {
                const size_t begin = element.content.begin + start;
                splices_.push_back({begin, begin + old.size(), std::string(Trim(*now))});
            } else {
                splices_.push_back({element.content.begin, element.content.end, EscapeXml(*now)});
            }
        }
        for (const XmlElement& child : element.children) FindInElement(child, isData);
    }

    Mended MendJsonText(const DataNode& holder, std::string_view list, const DataNode& value, bool inTextField) {
        if (!foreign_) return rules_.Text(value.text);
        const bool isClass = HasWord("objects object tiles", list) ? HasWord("class type", value.name)
                                                                   : HasWord("entityInstances entities toc", list) &&
                                                                         HasWord("__identifier identifier", value.name);
        if (isClass) return rules_.Class(value.text);
        if (HasWord("name filename", value.name) || HasWord("export", list)) return {};
        if (inTextField) return rules_.Text(value.text);
        const DataNode* type = value.name == "value" ? holder.Find("type") : nullptr;
        return rules_.Foreign(value.text, value.name != "value" || (type != nullptr && type->text == "file"));
    }

    // `list` is the key that `holder` stands under, directly or as an item.
    void FindInJson(const DataNode& holder, std::string_view list, bool inTextField = false) {
        // The game takes a path in one of LDtk's text fields from the project's root, wherever the map lies.
        if (const DataNode* type = holder.Find("__type"))
            inTextField = HasWord("String Multilines Array<String> Array<Multilines>", type->text);
        for (const DataNode& value : holder.children) {
            FindInJson(value, value.name.empty() ? list : std::string_view(value.name), inTextField);
            place = value.position;
            const Mended now =
                value.form == DataNode::Form::Text ? MendJsonText(holder, list, value, inTextField) : Mended();
            if (!now) continue;
            // A string's position is that of its closing quote.
            const size_t close = OffsetOf(value.position);
            size_t open = text_.rfind('"', close - 1);
            while ((open - text_.find_last_not_of('\\', open - 1)) % 2 == 0) open = text_.rfind('"', open - 1);
            splices_.push_back({open, close + 1, nlohmann::json(*now).dump()});
        }
    }

    ReferenceRules rules_;
    Name file_;
    const DecodedText& source_;
    std::string_view text_;
    LineCounter lines_;
    size_t cursor_ = 0;
    /// It is a file of Tiled, LDtk or Aseprite.
    bool foreign_ = false;
    std::vector<Splice> splices_;
};

bool SeemsToName(const PathMoves& moves, std::string_view bytes) {
    return std::ranges::any_of(moves.List(), [&](const Plan::Move& move) {
        const std::string name = NamePart(move.from);
        return bytes.find(moves.IsFile(move.from) ? name : name + '/') != std::string_view::npos;
    });
}

} // namespace

bool MayHoldReferences(std::string_view path) {
    const std::string extension = ExtensionPart(path);
    // The steps speak of files by the names that they had then.
    return path != migration::kStepsFile &&
           (HasWord("as po json", extension) || HasWord(kXmlExtensions, extension) ||
            HasWord(kForeignJsonExtensions, extension) || HasWord(kPlainExtensions, extension));
}

MendedFile MendReferences(Library& library, const PathMoves& moves, const std::string& path, std::string bytes) {
    SourcePosition place;
    try {
        const DecodedText source = DecodeText(bytes, Name(path));
        FileMender mender(library, moves, path, source);
        try {
            mender.Find();
        } catch (const Error&) {
            place = mender.place;
            throw;
        }
        if (mender.FoundAny()) return mender.Result();
    } catch (const Error& error) {
        if (place.line > 0 || SeemsToName(moves, bytes))
            FailAt(error.PositionOr(place.line > 0 ? place : SourcePosition{Name(path)}), "cannot mend '{}': {}", path,
                   error.what());
    }
    return {std::move(bytes)};
}

std::vector<SourcePosition> UsersOf(Library& library, const std::string& path, const UnsavedFiles& unsaved) {
    const Folder& folder = library.Files();
    // They are whatever would have to change if it had another name.
    const std::string extension = IsFolderOf(folder, path) ? "" : '.' + ExtensionPart(path);
    const PathMoves moves(folder, {{path, PathIn(FolderPart(path), "pinionusersprobe" + extension)}});
    std::vector<SourcePosition> users;
    for (const std::string& file : moves.Files()) {
        if (!MayHoldReferences(file) || IsAtOrUnder(file, path)) continue;
        try {
            const auto edited = unsaved.find(file);
            const MendedFile mended =
                MendReferences(library, moves, file, edited != unsaved.end() ? edited->second : folder.Read(file));
            users.insert(users.end(), mended.places.begin(), mended.places.end());
        } catch (const Error& error) {
            users.push_back(error.PositionOr({Name(file)}));
        }
    }
    return users;
}

} // namespace pinion::project
