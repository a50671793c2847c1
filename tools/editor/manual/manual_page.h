#pragma once

#include <string>
#include <string_view>
#include <vector>

// A page of the manual, ready to be laid out. It reads the part of Markdown that those pages use.
namespace pinion::editor {

struct ManualSpan {
    enum class Look { Plain, Strong, Code };

    std::string text;
    Look look = Look::Plain;
    /// As it is written, such as `../saves.md#slots`.
    std::string link = {};
};

using ManualText = std::vector<ManualSpan>;

struct ManualBlock {
    enum class Kind { Title, Heading, Paragraph, Item, Code, Table, Picture };

    Kind kind = Kind::Paragraph;
    /// The code; a heading's anchor; an item's mark; or a picture's file.
    std::string detail = {};
    ManualText text = {};
    /// Of a table. The first is its head.
    std::vector<std::vector<ManualText>> rows = {};
};

std::vector<ManualBlock> ReadManualPage(std::string_view markdown);

} // namespace pinion::editor
