#pragma once

#include <string_view>

namespace pinion {

/// One `<…>` of an XML text.
struct XmlMarkup {
    enum class Type { None, StartTag, EmptyTag, EndTag, Comment, CData, Instruction, Doctype };

    Type type = Type::None;
    size_t begin = 0;
    size_t end = 0;
    /// Of a tag.
    std::string_view name;
    /// How many quoted values a tag has.
    int values = 0;
    /// False when the text ends inside it.
    bool closed = true;
};

/// The first markup at or after `offset`; at the end of the text, one of type None.
/// It only finds where things are, which tinyxml2 does not tell. Whether they are well-formed is for tinyxml2 to say.
XmlMarkup NextXmlMarkup(std::string_view text, size_t offset);

} // namespace pinion
