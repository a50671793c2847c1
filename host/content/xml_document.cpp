#include "content/xml_document.h"

#include "content/xml_entities.h"
#include "content/xml_markup.h"
#include "core/line_counter.h"
#include "core/text.h"
#include "core/unicode.h"

#include <tinyxml2.h>

#include <algorithm>
#include <span>

namespace pinion {
namespace {

using MarkupType = XmlMarkup::Type;

TextRange RangeBetween(size_t begin, size_t end) { return {static_cast<uint32_t>(begin), static_cast<uint32_t>(end)}; }

// Finds the elements of a file's earlier version whose text is in the new one too, at the same depth.
class UnchangedElements {
public:
    UnchangedElements(const XmlDocument* earlier, std::string_view text) : earlier_(earlier), text_(text) {
        if (earlier != nullptr) levels_.push_back({{&earlier->Root(), 1}});
    }

    /// For each start tag in turn. Gives an element with all the text that starts there, or else null.
    const XmlElement* Match(size_t offset) {
        constexpr size_t kMostSkipped = 4;
        if (earlier_ == nullptr) return nullptr;
        Level& level = levels_.back();
        const auto matches = [&](size_t index) {
            if (index >= level.old.size() || !text_.substr(offset).starts_with(earlier_->Text(level.old[index].range)))
                return false;
            level.next = index + 1;
            level.unmatched = 0;
            return true;
        };
        // It comes next; or those that did not match were edits of the next ones; or a few were removed.
        bool found = matches(level.next) || (level.unmatched > 0 && matches(level.next + level.unmatched));
        for (size_t skipped = 1; !found && skipped <= kMostSkipped; skipped++) found = matches(level.next + skipped);
        // After the last edit, all lies as far from the end as it did.
        if (!found) {
            const size_t before = offset + earlier_->Text().size() - text_.size();
            const auto place = std::partition_point(level.old.begin(), level.old.end(),
                                                    [&](const XmlElement& each) { return each.range.begin < before; });
            found = place != level.old.end() && place->range.begin == before &&
                    matches(static_cast<size_t>(place - level.old.begin()));
        }
        return found ? &level.old[level.next - 1] : nullptr;
    }

    /// These enclose an element that did not match. It is taken for an edit of the next one, whose size it gives.
    size_t Enter() {
        if (earlier_ == nullptr) return 0;
        Level& level = levels_.back();
        const size_t edited = level.next + level.unmatched++;
        levels_.push_back({edited < level.old.size() ? level.old[edited].children : std::span<const XmlElement>()});
        return levels_.back().old.size();
    }
    void Leave() {
        if (earlier_ != nullptr) levels_.pop_back();
    }

    /// Makes a copy of a match into the element at this place of the new text.
    void Move(XmlElement& copy, size_t offset, SourcePosition position) const {
        Shift(copy, static_cast<uint32_t>(offset) - copy.range.begin, {copy.position, position});
    }

private:
    struct Level {
        std::span<const XmlElement> old;
        size_t next = 0;
        size_t unmatched = 0;
    };

    // `bytes` wraps around for a move towards the start.
    void Shift(XmlElement& element, uint32_t bytes, const PositionShift& shift) const {
        element.range = {element.range.begin + bytes, element.range.end + bytes};
        element.content = {element.content.begin + bytes, element.content.end + bytes};
        element.name = {text_.data() + element.range.begin + 1, element.name.size()};
        shift.Apply(element.position);
        for (XmlAttribute& attribute : element.attributes) {
            attribute.range = {attribute.range.begin + bytes, attribute.range.end + bytes};
            attribute.valueRange = {attribute.valueRange.begin + bytes, attribute.valueRange.end + bytes};
            attribute.name = {text_.data() + attribute.range.begin, attribute.name.size()};
            shift.Apply(attribute.position);
        }
        for (XmlElement& child : element.children) Shift(child, bytes, shift);
    }

    const XmlDocument* earlier_;
    std::string_view text_;
    std::vector<Level> levels_;
};

// tinyxml2 accepts two roots or none, drops all that follows a stray end tag, takes quadratic time over one
// element's attributes, and knows neither columns nor offsets. So the tags are first placed and paired here,
// and tinyxml2 then reads what is inside them.
class XmlOutliner {
public:
    XmlOutliner(std::string_view text, Name file, const XmlDocument* earlier)
        : text_(text), lines_(text, file), unchanged_(earlier, text) {}

    XmlElement Run() {
        RefuseTooManyItems();
        for (size_t offset = 0; offset < text_.size();) {
            const XmlMarkup markup = NextXmlMarkup(text_, offset);
            TakeText(offset, markup.begin);
            offset = TakeUnchanged(markup);
            if (offset > 0) continue;
            Take(markup);
            offset = markup.end;
        }
        if (!open_.empty()) FailAt(open_.back().position, "<{0}> is never closed by </{0}>", open_.back().name);
        if (root_.name.empty()) FailAt(lines_.At(0), "the file has no XML element");
        return std::move(root_);
    }

    /// Where the copied elements start, in order. They have their attributes already.
    std::vector<uint32_t> copied;

private:
    // Gives the end of the element, or 0 if it has to be read.
    size_t TakeUnchanged(const XmlMarkup& tag) {
        if (open_.empty() || (tag.type != MarkupType::StartTag && tag.type != MarkupType::EmptyTag)) return 0;
        const XmlElement* old = unchanged_.Match(tag.begin);
        if (old == nullptr) return 0;
        XmlElement& element = open_.back().children.emplace_back(*old);
        unchanged_.Move(element, tag.begin, lines_.At(tag.begin));
        copied.push_back(element.range.begin);
        return element.range.end;
    }

    // Counted first, since the elements take many times the memory of their text.
    void RefuseTooManyItems() {
        if (text_.size() <= kMaxXmlItems) return;
        for (size_t offset = 0, items = 0; offset < text_.size();) {
            const XmlMarkup markup = NextXmlMarkup(text_, offset);
            if (markup.type != MarkupType::None) items += 1 + static_cast<size_t>(markup.values);
            if (items > kMaxXmlItems)
                FailAt(lines_.At(markup.begin), "more tags and attributes than the limit of {}", kMaxXmlItems);
            offset = markup.end;
        }
    }

    // Looks between the values, and into one that does not end as values do: its closing quote may be a curly one.
    void RefuseLookalikes(const XmlMarkup& tag) {
        std::string_view rest = text_.substr(tag.begin + 1, tag.end - tag.begin - 1);
        const auto refuseIn = [this](std::string_view part) {
            const size_t found = FindLookalike(part);
            if (found == std::string_view::npos) return;
            FailAt(lines_.At(static_cast<size_t>(part.data() - text_.data()) + found), "this is {}",
                   DescribeLookalike(part));
        };
        if (std::all_of(rest.begin(), rest.end(), [](char c) { return (c & 0x80) == 0; })) return;
        while (true) {
            const size_t open = rest.find_first_of("\"'<");
            refuseIn(rest.substr(0, open));
            if (open == std::string_view::npos || rest[open] == '<') return;
            const size_t close = std::min(rest.find(rest[open], open + 1), rest.size() - 1);
            const std::string_view value = rest.substr(open, close + 1 - open);
            rest.remove_prefix(close + 1);
            const bool endsWell = rest.starts_with('/') || rest.starts_with('>') || (!rest.empty() && IsSpace(rest[0]));
            if (endsWell || UnusualSpaceLength(rest) > 0) continue;
            const size_t curly = std::min({value.find("”"), value.find("“"), value.find("’"), value.size()});
            return refuseIn(curly < value.find('\n') ? value.substr(curly) : "");
        }
    }

    void TakeText(size_t begin, size_t end) {
        const std::string_view raw = text_.substr(begin, end - begin);
        const std::string_view trimmed = Trim(raw);
        if (open_.empty()) {
            if (trimmed.empty()) return;
            FailAt(lines_.At(static_cast<size_t>(trimmed.data() - text_.data())),
                   "this text is outside any XML element");
        }
        XmlElement& element = open_.back();
        if (trimmed.empty() && element.text.empty() && !element.children.empty()) return;
        AppendXmlText(raw, element.text, [&](size_t at) { return lines_.At(begin + at); });
    }

    void Take(const XmlMarkup& markup) {
        const std::string_view raw = text_.substr(markup.begin, markup.end - markup.begin);
        const SourcePosition position = lines_.At(markup.begin);
        items_++;
        if (!markup.name.empty()) RefuseLookalikes(markup);
        switch (markup.type) {
        case MarkupType::StartTag:
        case MarkupType::EmptyTag: return Open(markup, position);
        case MarkupType::EndTag: return Close(markup, position);
        default: break;
        }
        if (!markup.closed) FailAt(position, "the file ends inside this comment, section or declaration");
        if (markup.type == MarkupType::CData) {
            if (open_.empty()) FailAt(position, "this text is outside any XML element");
            constexpr size_t kOpening = 9;
            open_.back().text += NormalizeLineEnds(raw.substr(kOpening, raw.size() - kOpening - 3));
        } else if (markup.type == MarkupType::Doctype) {
            if (!raw.starts_with("<!DOCTYPE") || items_ != itemsBeforeRoot_ + 1) {
                FailAt(position, "a comment starts with '<!--'");
            }
            if (raw.find('[') != std::string_view::npos) FailAt(position, "a DOCTYPE cannot declare anything here");
        }
        if (open_.empty() && root_.name.empty()) itemsBeforeRoot_++;
    }

    void Open(const XmlMarkup& tag, SourcePosition position) {
        if (tag.name.empty()) FailAt(position, "a name must follow '<'; in text, write it as '&lt;'");
        if (!tag.closed) FailAt(position, "<{}> lacks its '>', or one of its values lacks a quote", tag.name);
        if (open_.empty() && !root_.name.empty()) {
            FailAt(position, "<{}> is a second root element; the file ended with <{}>", tag.name, root_.name);
        }
        if (std::ssize(open_) == kMaxXmlDepth) FailAt(position, "elements nest past the limit of {}", kMaxXmlDepth);
        if (tag.values > kMaxXmlAttributes) FailAt(position, "more attributes than the limit of {}", kMaxXmlAttributes);
        XmlElement& element = open_.emplace_back();
        element.name = tag.name;
        element.position = position;
        element.range = RangeBetween(tag.begin, tag.end);
        element.content = RangeBetween(tag.end, tag.end);
        element.attributes.reserve(static_cast<size_t>(tag.values));
        if (const size_t children = unchanged_.Enter(); children > 0 && tag.type == MarkupType::StartTag)
            element.children.reserve(children + 1);
        if (tag.type == MarkupType::EmptyTag) Finish();
    }

    void Close(const XmlMarkup& tag, SourcePosition position) {
        if (open_.empty()) FailAt(position, "</{}> closes no element", tag.name);
        XmlElement& element = open_.back();
        if (!element.Is(tag.name)) {
            FailAt(position, "</{}> does not match <{}> of line {}", tag.name, element.name, element.position.line);
        }
        if (!tag.closed || Trim(text_.substr(tag.begin + 2, tag.end - tag.begin - 3)) != tag.name) {
            FailAt(position, "'>' must follow '</{}'", tag.name);
        }
        element.content.end = static_cast<uint32_t>(tag.begin);
        element.range.end = static_cast<uint32_t>(tag.end);
        Finish();
    }

    void Finish() {
        XmlElement element = std::move(open_.back());
        open_.pop_back();
        unchanged_.Leave();
        if (!element.children.empty() && Trim(element.text).empty()) element.text.clear();
        (open_.empty() ? root_ : open_.back().children.emplace_back()) = std::move(element);
    }

    std::string_view text_;
    LineCounter lines_;
    UnchangedElements unchanged_;
    std::vector<XmlElement> open_;
    XmlElement root_;
    size_t items_ = 0;
    size_t itemsBeforeRoot_ = 0;
};

// Has tinyxml2 read each start tag. It leaves entities alone, since it would garble unknown ones.
class XmlAttributeReader {
public:
    XmlAttributeReader(std::string_view text, Name file, std::span<const uint32_t> copied)
        : text_(text), lines_(text, file), copied_(copied) {}

    void Read(XmlElement& element) {
        if (!copied_.empty() && copied_.front() == element.range.begin) {
            copied_ = copied_.subspan(1);
            return;
        }
        tag_ = text_.substr(element.range.begin, element.content.begin - element.range.begin);
        if (!element.SelfClosing()) tag_.insert(tag_.size() - 1, "/");
        const bool wellFormed = parser_.Parse(tag_.data(), tag_.size()) == tinyxml2::XML_SUCCESS;
        if (!wellFormed || parser_.RootElement() == nullptr || element.name != parser_.RootElement()->Name()) {
            FailAt(element.position, R"(<{}> is malformed; write each attribute once, as Name="value")", element.name);
        }
        size_t offset = element.range.begin + 1 + element.name.size();
        for (auto* parsed = parser_.RootElement()->FirstAttribute(); parsed != nullptr; parsed = parsed->Next()) {
            XmlAttribute attribute = Locate(parsed->Name(), offset);
            if (element.Attribute(attribute.name) != nullptr) {
                FailAt(attribute.position, "<{}> has '{}' twice", element.name, attribute.name);
            }
            offset = attribute.range.end;
            element.attributes.push_back(std::move(attribute));
        }
        for (XmlElement& child : element.children) Read(child);
    }

private:
    XmlAttribute Locate(std::string_view name, size_t from) {
        const size_t begin = text_.find(name, from);
        size_t value = begin + name.size();
        while (text_[value] != '"' && text_[value] != '\'') value++;
        const size_t end = text_.find(text_[value], value + 1);
        value++;
        XmlAttribute attribute{text_.substr(begin, name.size()),
                               {},
                               lines_.At(begin),
                               RangeBetween(begin, end + 1),
                               RangeBetween(value, end)};
        AppendXmlText(text_.substr(value, end - value), attribute.value,
                      [&](size_t at) { return lines_.At(value + at); });
        return attribute;
    }

    std::string_view text_;
    LineCounter lines_;
    std::span<const uint32_t> copied_;
    tinyxml2::XMLDocument parser_{false};
    std::string tag_;
};

} // namespace

bool XmlAttribute::Is(std::string_view wanted) const { return EqualsIgnoreCase(name, wanted); }
bool XmlElement::Is(std::string_view wanted) const { return EqualsIgnoreCase(name, wanted); }

const XmlAttribute* XmlElement::Attribute(std::string_view wanted) const {
    const auto found = std::ranges::find_if(attributes, [&](const XmlAttribute& each) { return each.Is(wanted); });
    return found == attributes.end() ? nullptr : &*found;
}

std::string_view XmlElement::Value(std::string_view attribute, std::string_view fallback) const {
    const XmlAttribute* found = Attribute(attribute);
    return found == nullptr ? fallback : found->value;
}

const XmlElement* XmlElement::Child(std::string_view wanted) const {
    const auto found = std::ranges::find_if(children, [&](const XmlElement& each) { return each.Is(wanted); });
    return found == children.end() ? nullptr : &*found;
}

XmlDocument::XmlDocument(std::string_view bytes, Name file) : XmlDocument(DecodeText(bytes, file), file) {}

XmlDocument::XmlDocument(DecodedText text, Name file) : XmlDocument(std::move(text), file, nullptr) {}

XmlDocument::XmlDocument(DecodedText text, const XmlDocument& earlier)
    : XmlDocument(std::move(text), earlier.File(), earlier.altered_ == nullptr ? &earlier : nullptr) {}

XmlDocument::XmlDocument(DecodedText text, Name file, const XmlDocument* earlier) {
    auto data = std::make_shared<Data>();
    data->source = std::move(text);
    XmlOutliner outliner(data->source.text, file, earlier);
    data->root = outliner.Run();
    XmlAttributeReader(data->source.text, file, outliner.copied).Read(data->root);
    data_ = std::move(data);
}

XmlDocument XmlDocument::ReadAs(XmlElement root) const {
    XmlDocument altered = *this;
    altered.altered_ = std::make_shared<const XmlElement>(std::move(root));
    return altered;
}

} // namespace pinion
