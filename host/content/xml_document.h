#pragma once

#include "core/diagnostics.h"
#include "core/encoding.h"

#include <memory>

namespace pinion {

inline constexpr int kMaxXmlDepth = 96;
inline constexpr int kMaxXmlAttributes = 1000;
inline constexpr size_t kMaxXmlItems = 8'000'000;

/// Bytes of XmlDocument::Text(), from `begin` up to but not including `end`.
struct TextRange {
    uint32_t begin = 0;
    uint32_t end = 0;
};

struct XmlAttribute {
    std::string_view name;
    /// With entities decoded and `\n` line ends.
    std::string value;
    SourcePosition position;
    /// From the name to the closing quote.
    TextRange range;
    /// Between the quotes.
    TextRange valueRange;

    /// In any letter case.
    bool Is(std::string_view wanted) const;
};

struct XmlElement {
    std::string_view name;
    /// All the text directly inside it. Empty when that is only the blank space around child elements.
    std::string text;
    SourcePosition position;
    std::vector<XmlAttribute> attributes;
    std::vector<XmlElement> children;
    /// From its first `<` to its last `>`.
    TextRange range;
    /// Between its tags; empty and at `range.end` for `<Name/>`.
    TextRange content;

    /// These match names in any letter case.
    bool Is(std::string_view wanted) const;
    const XmlAttribute* Attribute(std::string_view wanted) const;
    std::string_view Value(std::string_view attribute, std::string_view fallback = {}) const;
    const XmlElement* Child(std::string_view wanted) const;

    bool SelfClosing() const { return content.end == range.end; }
};

/// Takes positions inside a stretch of text along, when its start moves from one place to another.
struct PositionShift {
    SourcePosition from;
    SourcePosition to;

    void Apply(SourcePosition& position) const {
        if (position.line == from.line) position.column += to.column - from.column;
        position.line += to.line - from.line;
    }
};

/// An XML file that remembers where everything is written. It never changes: XmlEditor makes new ones from it.
/// Copies share their elements, which live as long as any copy does.
class XmlDocument {
public:
    /// Reads a file's bytes, in any encoding. Throws an Error at the first thing that is not well-formed.
    XmlDocument(std::string_view bytes, Name file);
    XmlDocument(DecodedText text, Name file);
    /// The same for a new version of a file, and much quicker: elements whose text has not changed are copied.
    XmlDocument(DecodedText text, const XmlDocument& earlier);

    /// The same file read as `root`, an altered copy of Root() that keeps the author's positions. Not for XmlEditor.
    XmlDocument ReadAs(XmlElement root) const;

    const XmlElement& Root() const { return altered_ != nullptr ? *altered_ : data_->root; }
    Name File() const { return data_->root.position.file; }
    /// UTF-8, with the file's own line ends.
    std::string_view Text() const { return data_->source.text; }
    std::string_view Text(TextRange range) const { return Text().substr(range.begin, range.end - range.begin); }
    const Encoding& SavedAs() const { return data_->source.encoding; }
    /// What to write to the file.
    std::string Bytes() const { return EncodeText(Text(), SavedAs()); }

private:
    XmlDocument(DecodedText text, Name file, const XmlDocument* earlier);

    struct Data {
        DecodedText source;
        XmlElement root;
    };
    std::shared_ptr<const Data> data_;
    std::shared_ptr<const XmlElement> altered_;
};

} // namespace pinion
