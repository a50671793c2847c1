// The writer puts each tag on a line of its own, and the globals first. So the lines that matter to a peek are picked
// from the start of the file, and read as a saved game of their own.
#include "core/diagnostics.h"
#include "sim/saves/file/saved_game_file.h"

#include <algorithm>
#include <set>

namespace pinion {
namespace {

// A file of up to this size is read whole, which takes no longer.
constexpr size_t kPeekedBlock = 8192;
constexpr int kFirstVersionWithLength = 3;
constexpr std::string_view kLastLine = "</SavedGame>\n";
constexpr std::string_view kStartOfGlobal = "    <Field Name=\"";

class LineReader {
public:
    explicit LineReader(ReadPart read) : read_(read) {}

    /// With its line end, and good until the next. Empty at the end of the file.
    std::string_view Next() {
        size_t end = text_.find('\n', next_);
        while (end == std::string::npos) {
            const size_t had = text_.size();
            text_ += read_(had, std::max(had, kPeekedBlock));
            if (text_.size() == had) return {};
            end = text_.find('\n', had);
        }
        const std::string_view line = std::string_view(text_).substr(next_, end + 1 - next_);
        next_ = end + 1;
        return line;
    }

private:
    ReadPart read_;
    std::string text_;
    size_t next_ = 0;
};

// Those of the steps that a file with this first line has yet to have.
std::set<std::string_view> GlobalsToBeRenamed(std::string_view root, const migration::Steps& steps) {
    std::set<std::string_view> names;
    if (root.ends_with(fmt::format(" Migration=\"{}\">\n", steps.newest))) return names;
    for (const migration::Change& change : steps.changes) {
        if (change.kind == migration::Change::Kind::RenameGlobal) names.insert({change.subject.name, change.to});
    }
    return names;
}

// False if the list is not as it was written.
bool PickGlobals(LineReader& lines, std::string_view wanted, const std::set<std::string_view>& renamed,
                 std::string& picked) {
    const std::string_view opening = lines.Next();
    if (opening != "  <Globals>\n") return opening == "  <Globals/>\n";
    std::string_view line = lines.Next();
    for (; line.starts_with(kStartOfGlobal); line = lines.Next()) {
        std::string_view name = line.substr(kStartOfGlobal.size());
        name = name.substr(0, name.find('"'));
        if (name != wanted && !renamed.contains(name)) continue;
        // An object has no text, and neither has a null handle, which needs nothing more of the file.
        constexpr std::string_view kObject = " Object=\"";
        const size_t object = line.find(kObject);
        picked.append(line.substr(0, object));
        if (object != std::string_view::npos) picked.append(" Null=\"").append(line.substr(object + kObject.size()));
        if (renamed.empty()) return true;
    }
    return line == "  </Globals>\n";
}

} // namespace

std::optional<SavedGame> PeekSavedGame(size_t size, ReadPart read, std::string_view global,
                                       const migration::Steps& steps) {
    if (size <= kPeekedBlock) return std::nullopt;
    bool isAsWritten = false;
    for (int version = kSavedGameVersion; version >= kFirstVersionWithLength && !isAsWritten; version--) {
        const std::string start = StartOfSavedGame(size, version);
        isAsWritten = read(0, start.size()) == start;
    }
    if (!isAsWritten || read(size - kLastLine.size(), kLastLine.size()) != kLastLine) return std::nullopt;
    LineReader lines(read);
    std::string picked(lines.Next());
    const std::set<std::string_view> renamed = GlobalsToBeRenamed(picked, steps);
    picked += "<Globals>\n";
    if (!global.empty() && !PickGlobals(lines, global, renamed, picked)) return std::nullopt;
    try {
        return ReadSavedGame(picked.append("</Globals>").append(kLastLine), {}, steps);
    } catch (const Error&) {
        // Reading it whole gives the error with its true line.
        return std::nullopt;
    }
}

} // namespace pinion
