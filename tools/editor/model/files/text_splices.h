#pragma once

#include "content/xml_document.h"

namespace pinion::editor {

/// Changes to a document that XmlEditor does not make: to text and comments, and to the order of elements.
class TextSplices {
public:
    explicit TextSplices(XmlDocument document) : document_(std::move(document)) {}

    /// The text's `\n`s become the file's own line ends.
    void Replace(TextRange range, std::string_view text);
    /// Replaces all that is between its tags.
    void SetContent(const XmlElement& element, std::string_view text);
    /// Puts text directly after its start tag.
    void Prepend(const XmlElement& element, std::string_view text);
    void Swap(const XmlElement& a, const XmlElement& b);
    /// The blank space that its line starts with.
    std::string IndentOf(const XmlElement& element) const;

    /// No two changes may overlap.
    XmlDocument Apply();

private:
    XmlDocument document_;
    std::vector<std::pair<TextRange, std::string>> splices_;
};

} // namespace pinion::editor
