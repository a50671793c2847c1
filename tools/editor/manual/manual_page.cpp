#include "editor/manual/manual_page.h"

#include "core/text.h"

#include <algorithm>
#include <utility>

namespace pinion::editor {
namespace {

std::string_view TakeManualLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

size_t ClosingBracketOf(std::string_view text) {
    int depth = 0;
    for (size_t i = 0; i < text.size(); i++) {
        if (text[i] == '[') depth++;
        if (text[i] == ']' && --depth == 0) return i;
    }
    return std::string_view::npos;
}

void ReadManualSpans(std::string_view text, const std::string& link, ManualText& spans) {
    using Look = ManualSpan::Look;
    constexpr size_t kNone = std::string_view::npos;
    Look look = Look::Plain;
    const auto add = [&](std::string_view piece, Look pieceLook, size_t taken) {
        if (spans.empty() || spans.back().look != pieceLook || spans.back().link != link)
            spans.push_back({"", pieceLook, link});
        spans.back().text += piece;
        text.remove_prefix(taken);
    };
    while (!text.empty()) {
        const size_t tick = text[0] == '`' ? text.find('`', 1) : kNone;
        const size_t middle = text[0] == '[' ? ClosingBracketOf(text) : kNone;
        const size_t end = middle != kNone && text.substr(middle).starts_with("](") ? text.find(')', middle) : kNone;
        if (tick != kNone) {
            add(text.substr(1, tick - 1), Look::Code, tick + 1);
        } else if (end != kNone) {
            ReadManualSpans(text.substr(1, middle - 1), std::string(text.substr(middle + 2, end - middle - 2)), spans);
            text.remove_prefix(end + 1);
        } else if (text.starts_with("**")) {
            look = look == Look::Plain ? Look::Strong : Look::Plain;
            text.remove_prefix(2);
        } else if (text.starts_with("&lt;")) {
            add("<", look, 4);
        } else {
            add(text.substr(0, 1), look, 1);
        }
    }
}

ManualText SpansOfManualText(std::string_view text) {
    ManualText spans;
    ReadManualSpans(Trim(text), {}, spans);
    return spans;
}

std::vector<ManualText> CellsOfManualRow(std::string_view line) {
    std::vector<ManualText> cells;
    std::string cell;
    for (const char c : line.substr(1)) {
        if (c == '|' && cell.ends_with('\\')) {
            cell.back() = c;
        } else if (c == '|') {
            cells.push_back(SpansOfManualText(std::exchange(cell, {})));
        } else {
            cell += c;
        }
    }
    return cells;
}

std::string AnchorOfHeading(std::string_view heading) {
    std::string anchor = ToLower(heading);
    std::ranges::replace(anchor, ' ', '-');
    std::erase_if(anchor, [](char c) { return c != '-' && c != '_' && (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return anchor;
}

// Of `- ` or `12. `, or 0.
size_t LengthOfItemMark(std::string_view line) {
    const size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
    if (digits > 0) return line.substr(digits).starts_with(". ") ? digits + 2 : 0;
    return line.starts_with("- ") ? 2 : 0;
}

} // namespace

std::vector<ManualBlock> ReadManualPage(std::string_view markdown) {
    using Block = ManualBlock::Kind;
    std::vector<ManualBlock> blocks;
    // The lines of the last block, while that is a paragraph or an item that may go on.
    std::string running;
    const auto finish = [&] {
        if (!running.empty()) blocks.back().text = SpansOfManualText(std::exchange(running, {}));
    };
    bool inTable = false;
    while (!markdown.empty()) {
        const std::string_view line = Trim(TakeManualLine(markdown));
        const size_t mark = LengthOfItemMark(line);
        const bool wasInTable = std::exchange(inTable, line.starts_with('|'));
        const bool isProse = !line.empty() && mark == 0 && !inTable && !line.starts_with('#') &&
                             !line.starts_with("```") && !line.starts_with("![") && !line.starts_with("<!--");
        if (!isProse) finish();
        if (isProse) {
            if (running.empty()) blocks.push_back({Block::Paragraph});
            running.append(" ").append(line);
        } else if (mark > 0) {
            blocks.push_back({Block::Item, line[0] == '-' ? "•" : std::string(line.substr(0, mark))});
            running = line.substr(mark);
        } else if (inTable) {
            if (!wasInTable) blocks.push_back({Block::Table});
            if (!line.starts_with("|-")) blocks.back().rows.push_back(CellsOfManualRow(line));
        } else if (line.starts_with('#')) {
            const std::string_view heading = Trim(line.substr(std::min(line.find(' '), line.size())));
            blocks.push_back({line.starts_with("# ") ? Block::Title : Block::Heading, AnchorOfHeading(heading),
                              SpansOfManualText(heading)});
        } else if (line.starts_with("```")) {
            std::string& code = blocks.emplace_back(ManualBlock{Block::Code}).detail;
            for (std::string_view each; !markdown.empty() && !Trim(each = TakeManualLine(markdown)).starts_with("```");)
                code.append(code.empty() ? "" : "\n").append(each);
        } else if (line.starts_with("![")) {
            const size_t open = line.rfind('(') + 1;
            blocks.push_back({Block::Picture, std::string(line.substr(open, line.size() - open - 1))});
        }
    }
    finish();
    return blocks;
}

} // namespace pinion::editor
