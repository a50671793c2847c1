#include "text/markup.h"

#include "core/diagnostics.h"
#include "core/parse.h"
#include "core/text.h"

#include <algorithm>

namespace pinion {
namespace {

constexpr float kWaveShare = 0.15F;
constexpr float kShakeShare = 0.07F;
constexpr float kLargestInlinePicture = 4096;

// `16x16`, or `16` for a square.
Vec2 ParsePictureSize(std::string_view text) {
    const size_t cross = text.find('x');
    const float width = ParseFloatBetween(text.substr(0, cross), 1, kLargestInlinePicture);
    if (cross == std::string_view::npos) return {width, width};
    return {width, ParseFloatBetween(text.substr(cross + 1), 1, kLargestInlinePicture)};
}

} // namespace

void MarkupReader::Read(std::string_view markup) {
    while (!markup.empty()) {
        const size_t open = std::min(markup.find('['), markup.size());
        text_.append(markup.substr(0, open));
        markup.remove_prefix(open);
        if (markup.empty()) return;
        if (markup.starts_with("[[")) {
            text_ += '[';
            markup.remove_prefix(2);
            continue;
        }
        const size_t close = std::min(markup.find_first_of("[]", 1), markup.size());
        const std::string_view tag = markup.substr(0, close + (markup.substr(close).starts_with(']') ? 1 : 0));
        markup.remove_prefix(tag.size());
        try {
            if (!tag.ends_with(']')) Fail("it has no ']'; write [[ for a bracket");
            ReadTag(Trim(tag.substr(1, tag.size() - 2)));
        } catch (const Error& error) {
            if (problem_.empty()) problem_ = fmt::format("'{}' is not markup: {}", tag, error.what());
            text_.append(tag);
        }
    }
}

void MarkupReader::ReadTag(std::string_view tag) {
    if (tag.starts_with('/')) return Close(Trim(tag.substr(1)));
    const size_t equals = std::min(tag.find('='), tag.size());
    const std::string_view name = Trim(tag.substr(0, equals));
    const std::string_view value = Trim(tag.substr(std::min(equals + 1, tag.size())));
    const auto is = [name](std::string_view known) { return EqualsIgnoreCase(name, known); };
    const auto strength = [value] { return value.empty() ? 1 : ParseFloatBetween(value, 0, 100); };
    if (is("img")) return AddPicture(value);
    if (is("action")) {
        const bool negative = value.starts_with('-');
        text_.append(prompt_(value.substr(negative ? 1 : 0), negative ? -1 : 1));
        return;
    }
    TextSpan style = style_;
    if (is("b") && value.empty()) {
        style.bold = true;
    } else if (is("i") && value.empty()) {
        style.italic = true;
    } else if (is("color")) {
        style.colored = true;
        style.color = ParseColor(value);
    } else if (is("wave")) {
        style.wave = kWaveShare * strength();
    } else if (is("shake")) {
        style.shake = kShakeShare * strength();
    } else {
        Fail("the tags are b, i, color, wave, shake, img and action; write [[ for a bracket");
    }
    if (openCount_ == kMostOpenTags) Fail("more tags are open than the limit of {}", kMostOpenTags);
    EndSpan();
    open_[openCount_++] = {name, style_};
    style_ = style;
}

void MarkupReader::Close(std::string_view name) {
    if (openCount_ == 0) Fail("no tag is open");
    const OpenTag& last = open_[openCount_ - 1];
    if (!EqualsIgnoreCase(last.name, name)) Fail("[{}] must be closed first", last.name);
    EndSpan();
    style_ = last.before;
    openCount_--;
}

// Options are taken from the end, since a path may hold spaces.
void MarkupReader::AddPicture(std::string_view arguments) {
    TextSpan picture = style_;
    for (size_t equals = arguments.rfind('='); equals != std::string_view::npos; equals = arguments.rfind('=')) {
        const size_t start = arguments.rfind(' ', equals) + 1;
        const std::string_view option = arguments.substr(start, equals - start);
        const std::string_view value = arguments.substr(equals + 1);
        if (EqualsIgnoreCase(option, "frame")) {
            picture.frame = static_cast<int>(ParseInteger(value, 0));
        } else if (EqualsIgnoreCase(option, "frameSize")) {
            picture.frameSize = ParsePictureSize(value);
        } else if (EqualsIgnoreCase(option, "size")) {
            picture.pictureSize = ParsePictureSize(value);
        } else {
            Fail("a picture takes frame, frameSize and size");
        }
        arguments = Trim(arguments.substr(0, start));
    }
    if (arguments.empty()) Fail("it names no picture, as [img=art/coin.png] does");
    picture.picture = Name::MadeUp(arguments);
    if (picture.pictureSize.x == 0) picture.pictureSize = picture.frameSize;
    EndSpan();
    text_.append("\xEF\xBF\xBC");
    picture.end = static_cast<uint32_t>(text_.size());
    spans_.push_back(picture);
}

void MarkupReader::EndSpan() {
    style_.end = static_cast<uint32_t>(text_.size());
    if (style_.end > (spans_.empty() ? 0 : spans_.back().end)) spans_.push_back(style_);
}

void MarkupReader::Finish() {
    EndSpan();
    if (openCount_ > 0 && problem_.empty())
        problem_ = fmt::format("[{0}] is never closed by [/{0}]", open_[openCount_ - 1].name);
}

std::vector<std::string> PicturesIn(std::string_view markup) {
    std::vector<std::string> pictures;
    if (markup.find('[') == std::string_view::npos) return pictures;
    std::string text;
    std::vector<TextSpan> spans;
    const auto prompt = [](std::string_view action, int) { return action; };
    MarkupReader(text, spans, prompt).Read(markup);
    for (const TextSpan& span : spans) {
        if (!span.picture.Empty()) pictures.emplace_back(span.picture.View());
    }
    return pictures;
}

} // namespace pinion
