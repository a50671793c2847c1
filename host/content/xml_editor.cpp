#include "content/xml_editor.h"

#include "content/xml_markup.h"
#include "content/xml_writer.h"
#include "core/text.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace pinion {
namespace {

bool IsLineEnd(char c) { return c == '\n' || c == '\r'; }

size_t SkipBlanks(std::string_view text, size_t offset) {
    return std::min(text.find_first_not_of(" \t", offset), text.size());
}

// Nothing when other things come before `offset` on its line.
std::optional<std::string_view> IndentBefore(std::string_view text, size_t offset) {
    const size_t start = text.substr(0, offset).find_last_not_of(" \t") + 1;
    if (start > 0 && !IsLineEnd(text[start - 1])) return {};
    return text.substr(start, offset - start);
}

// A comment at the end of a line belongs to what is on that line.
size_t AfterTrailingComment(std::string_view text, size_t offset) {
    const size_t next = SkipBlanks(text, offset);
    return text.substr(next).starts_with("<!--") ? NextXmlMarkup(text, next).end : offset;
}

// Whether it has its lines to itself, and the very next one starts with markup.
bool StandsAboveMarkup(std::string_view text, const XmlMarkup& comment) {
    const size_t end = SkipBlanks(text, comment.end);
    if (!IndentBefore(text, comment.begin) || !IsLineEnd(text[end])) return false;
    return text[SkipBlanks(text, end + (text.substr(end).starts_with("\r\n") ? 2 : 1))] == '<';
}

// Changes the start of each line, except inside values and text, where blank space is content.
std::string Reindent(std::string_view xml, std::string_view from, std::string_view to, std::string_view lineEnd,
                     std::string_view fromStep = {}, std::string_view toStep = {}) {
    std::string result;
    const auto append = [&](std::string_view part, bool isLayout, bool isTag) {
        char quote = 0;
        for (size_t i = 0; i < part.size(); i++) {
            if (isTag && (quote == 0 ? part[i] == '"' || part[i] == '\'' : part[i] == quote)) {
                quote = quote == 0 ? part[i] : '\0';
            }
            if (!IsLineEnd(part[i])) {
                result += part[i];
                continue;
            }
            if (part.substr(i).starts_with("\r\n")) i++;
            result += lineEnd;
            if (!isLayout || quote != 0 || (i + 1 < part.size() && IsLineEnd(part[i + 1]))) continue;
            if (part.substr(i + 1).starts_with(from)) i += from.size();
            result += to;
            for (; !fromStep.empty() && part.substr(i + 1).starts_with(fromStep); i += fromStep.size())
                result += toStep;
        }
    };
    for (XmlMarkup markup; markup.end < xml.size();) {
        const XmlMarkup previous = std::exchange(markup, NextXmlMarkup(xml, markup.end));
        const std::string_view gap = xml.substr(previous.end, markup.begin - previous.end);
        append(gap, Trim(gap).empty(), false);
        const bool isTag = !markup.name.empty();
        append(xml.substr(markup.begin, markup.end - markup.begin), isTag, isTag);
    }
    return result;
}

// Characters that the file's encoding lacks become references.
std::string FitToEncoding(std::string_view text, const Encoding& encoding) {
    if (encoding.name.starts_with("UTF")) return std::string(text);
    std::string fitted;
    while (!text.empty()) {
        const char* start = text.data();
        const char32_t point = TakeCodePoint(text);
        try {
            if (point >= 0x80) EncodeText({start, text.data()}, encoding);
            fitted.append(start, text.data());
        } catch (const Error&) {
            fitted += fmt::format("&#{};", static_cast<uint32_t>(point));
        }
    }
    return fitted;
}

TextRange RangeOfName(size_t begin, std::string_view name) {
    return {static_cast<uint32_t>(begin), static_cast<uint32_t>(begin + name.size())};
}

} // namespace

XmlEditor::XmlEditor(XmlDocument document) : document_(std::move(document)), text_(document_.Text()) {
    const size_t end = text_.find_first_of("\r\n");
    lineEnd_ = end == std::string_view::npos ? "\n" : text_.substr(end, text_.substr(end).starts_with("\r\n") ? 2 : 1);
}

void XmlEditor::Replace(TextRange range, std::string text) {
    splices_.push_back({range, Rank::Replacement, std::move(text)});
}

void XmlEditor::AddAt(size_t offset, Rank rank, std::string text) {
    splices_.push_back({RangeOfName(offset, ""), rank, std::move(text)});
}

void XmlEditor::SetAttribute(const XmlElement& element, std::string_view name, std::string_view value) {
    if (const XmlAttribute* attribute = element.Attribute(name)) {
        if (attribute->value == value) return;
        return Replace(attribute->valueRange, EscapeXml(value, text_[attribute->valueRange.end]));
    }
    AddAttribute(element, name, value);
}

void XmlEditor::AddAttribute(const XmlElement& element, std::string_view name, std::string_view value, bool first) {
    CheckXmlName(name);
    const TextRange last = first || element.attributes.empty() ? RangeOfName(element.range.begin + 1, element.name)
                                                               : element.attributes.back().range;
    AddAt(last.end, Rank::Attribute, fmt::format(" {}=\"{}\"", name, EscapeXml(value)));
}

void XmlEditor::RemoveAttribute(const XmlElement& element, std::string_view name) {
    const XmlAttribute* attribute = element.Attribute(name);
    if (attribute == nullptr) return;
    TextRange range = attribute->range;
    const char next = text_[range.end];
    const bool spaceIsSpare = IsSpace(next) || next == '/' || next == '>';
    while (spaceIsSpare && IsSpace(text_[range.begin - 1])) range.begin--;
    Replace(range, "");
}

void XmlEditor::RenameAttribute(const XmlAttribute& attribute, std::string_view name) {
    CheckXmlName(name);
    Replace(RangeOfName(attribute.range.begin, attribute.name), std::string(name));
}

void XmlEditor::Rename(const XmlElement& element, std::string_view name) {
    CheckXmlName(name);
    newNames_[&element] = name;
    Replace(RangeOfName(element.range.begin + 1, element.name), std::string(name));
    if (!element.SelfClosing()) Replace(RangeOfName(element.content.end + 2, element.name), std::string(name));
}

std::string_view XmlEditor::IndentStep() const {
    const XmlElement& root = document_.Root();
    std::string_view step;
    if (!root.children.empty()) step = IndentBefore(text_, root.children.front().range.begin).value_or("");
    return step.empty() ? "  " : step;
}

std::string XmlEditor::ChildIndent(const XmlElement& parent) const {
    return std::string(IndentBefore(text_, parent.range.begin).value_or("")).append(IndentStep());
}

void XmlEditor::Insert(const XmlElement& parent, size_t index, std::string_view xml) {
    index = std::min(index, parent.children.size());
    size_t offset = index == 0 ? parent.content.begin : parent.children[index - 1].range.end;
    std::optional<std::string> indent;
    if (parent.children.empty()) {
        filled_[parent.range.begin] = &parent;
        indent = ChildIndent(parent);
    } else {
        indent = IndentBefore(text_, parent.children[std::min(index, parent.children.size() - 1)].range.begin);
    }
    offset = parent.SelfClosing() ? parent.range.end - 2 : AfterTrailingComment(text_, offset);
    AddAt(offset, Rank::Child,
          (indent ? lineEnd_ + *indent : "") + Reindent(Trim(xml), "", indent.value_or(""), lineEnd_));
}

void XmlEditor::Remove(const XmlElement& element) {
    if (&element == &document_.Root()) FailAt(element.position, "the root element cannot be removed");
    Remove(element.range);
}

void XmlEditor::Remove(TextRange range) {
    const std::optional<std::string_view> indent = IndentBefore(text_, range.begin);
    if (indent && IsLineEnd(text_[SkipBlanks(text_, range.end)])) {
        range.begin -= static_cast<uint32_t>(indent->size()) + 1;
        if (text_.substr(range.begin - 1).starts_with("\r\n")) range.begin--;
    }
    Replace(range, "");
}

void XmlEditor::Clear(const XmlElement& element) {
    if (!element.SelfClosing()) Replace({element.content.begin - 1, element.range.end}, "/>");
}

std::string XmlEditor::Extract(const XmlElement& element, std::string_view step) const {
    const std::string_view indent = IndentBefore(text_, element.range.begin).value_or("");
    std::string_view ownStep;
    if (!step.empty() && !element.children.empty()) {
        const std::string_view inner = IndentBefore(text_, element.children.front().range.begin).value_or("");
        if (inner.starts_with(indent)) ownStep = inner.substr(indent.size());
    }
    return Reindent(document_.Text(element.range), indent, "", "\n", ownStep, step);
}

std::string XmlEditor::Extract(TextRange range) const {
    return Reindent(document_.Text(range), IndentBefore(text_, range.begin).value_or(""), "", "\n");
}

TextRange XmlEditor::RangeWithComments(const XmlElement& parent, const XmlElement& child) const {
    TextRange range = child.range;
    if (!IndentBefore(text_, range.begin)) return range;
    const size_t gap = &child == parent.children.data() ? parent.content.begin : (&child - 1)->range.end;
    for (XmlMarkup each = NextXmlMarkup(text_, gap); each.begin < child.range.begin;
         each = NextXmlMarkup(text_, each.end)) {
        const bool leads = each.type == XmlMarkup::Type::Comment && StandsAboveMarkup(text_, each);
        range.begin = leads ? std::min(range.begin, static_cast<uint32_t>(each.begin)) : child.range.begin;
    }
    const size_t end = AfterTrailingComment(text_, range.end);
    if (IsLineEnd(text_[SkipBlanks(text_, end)])) range.end = static_cast<uint32_t>(end);
    return range;
}

void XmlEditor::AddEndTags(std::vector<Splice>& splices) const {
    for (const auto& [offset, element] : filled_) {
        const std::string newLine = lineEnd_ + std::string(IndentBefore(text_, offset).value_or(""));
        if (element->SelfClosing()) {
            const auto renamed = newNames_.find(element);
            const std::string name = renamed == newNames_.end() ? std::string(element->name) : renamed->second;
            const size_t slash = element->range.end - 2;
            splices.push_back({RangeOfName(slash, ""), Rank::Opening, ">"});
            splices.push_back({RangeOfName(slash, "/"), Rank::Replacement, fmt::format("{}</{}", newLine, name)});
        } else if (!IndentBefore(text_, element->content.end)) {
            splices.push_back({RangeOfName(element->content.end, ""), Rank::Child, newLine});
        }
    }
}

XmlDocument XmlEditor::Apply() const {
    std::vector<Splice> splices = splices_;
    AddEndTags(splices);
    std::ranges::stable_sort(splices, {}, [](const Splice& each) { return std::pair(each.range.begin, each.rank); });
    std::string text;
    text.reserve(text_.size() + text_.size() / 16);
    size_t copied = 0;
    for (const Splice& splice : splices) {
        if (splice.range.begin < copied) FailAt({document_.File()}, "two edits change the same text");
        text.append(text_.substr(copied, splice.range.begin - copied));
        text.append(FitToEncoding(splice.text, document_.SavedAs()));
        copied = splice.range.end;
    }
    text.append(text_.substr(copied));
    // Through bytes, so that what is given back is what the file will read as.
    return {DecodeText(EncodeText(text, document_.SavedAs()), document_.File()), document_};
}

} // namespace pinion
