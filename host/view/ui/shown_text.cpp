#include "view/ui/shown_text.h"

#include "content/library.h"
#include "content/locale.h"
#include "text/markup.h"
#include "view/ui/binding.h"
#include "view/ui/texts.h"
#include "world/world.h"

#include <optional>

namespace pinion {
namespace {

struct Composition {
    Composition() {
        text.reserve(2048);
        spans.reserve(64);
    }
    std::string text;
    std::vector<TextSpan> spans;
};

// A prompt may be the text of a touch button, which is composed in the middle of another.
struct Compositions {
    std::array<Composition, 2> byDepth;
    size_t depth = 0;
};

struct Typography {
    FontChains chains;
    Typesetter typesetter;
};

// The first number that it binds.
double CountIn(World& world, const TextWidget& widget) {
    std::optional<float> count;
    SplitBindings(widget.Plural.View(), [&](std::string_view piece, bool braced) {
        if (braced && !count) count = BoundNumber(world, widget.node, piece);
    });
    return count.value_or(0);
}

ComposedText ChooseWords(World& world, const TextWidget& widget) {
    if (widget.plain) return {{widget.Text}};
    int64_t count = 1;
    if (!widget.Plural.Empty()) {
        // Most languages treat a fraction as they do two.
        const double number = std::abs(CountIn(world, widget));
        count = number == std::floor(number) && number < 1e15 ? static_cast<int64_t>(number) : 2;
    }
    if (widget.Translate && !widget.Text.empty()) {
        const Translator& translator = TranslatorOf(world);
        const std::string_view found =
            translator.Find(widget.Context.View(), widget.Text, static_cast<uint64_t>(count));
        if (!found.empty()) {
            return {{found},
                    IsRightToLeft(translator.Locale().View()) &&
                        translator.FindOwn(widget.Context.View(), widget.Text) != nullptr};
        }
    }
    return {{count == 1 ? std::string_view(widget.Text) : widget.Plural.View()}};
}

const FontChain& FontsOf(World& world, const TextWidget& widget) {
    return world.Resource<Typography>().chains.Get(world.Provider<Library>(), widget.Font, widget.BoldFont,
                                                   widget.source);
}

} // namespace

ComposedText ComposeText(World& world, const TextWidget& widget) {
    auto& all = world.Resource<Compositions>();
    if (all.depth == all.byDepth.size()) return {{widget.Text}};
    const struct Nesting {
        size_t& depth;
        ~Nesting() { depth--; }
    } nesting{++all.depth};
    ComposedText words = ChooseWords(world, widget);
    const bool binds = widget.Binds() && words.utf8.find_first_of("{}") != std::string_view::npos;
    const bool hasTags = widget.ReadsMarkup() && words.utf8.find('[') != std::string_view::npos;
    if (!binds && !hasTags) return words;

    Composition& made = all.byDepth[all.depth - 1];
    made.text.clear();
    made.spans.clear();
    const auto prompt = [&world](std::string_view action, int side) {
        FindAction(world.settings.actions, action);
        PlayerChoices* player = world.Provider<PlayerChoices>();
        return player != nullptr ? player->Prompt(world, action, side) : action;
    };
    MarkupReader markup(made.text, made.spans, prompt);
    const auto appendOwn = [&](std::string_view piece) {
        hasTags ? markup.Read(piece) : void(made.text.append(piece));
    };
    binds ? AppendBindings(world, widget.node, words.utf8, made.text, appendOwn) : appendOwn(words.utf8);
    if (hasTags) markup.Finish();
    return {{made.text, made.spans}, words.rightToLeft};
}

void CheckTextSyntax(const std::vector<Name>& actions, std::string_view text, bool binds, bool markup,
                     SourcePosition position, Diagnostics& diagnostics) {
    if (binds) CheckBindingSyntax(text, position, diagnostics);
    if (!markup || text.find('[') == std::string_view::npos) return;
    static thread_local Composition made;
    made.text.clear();
    made.spans.clear();
    const auto prompt = [&actions](std::string_view action, int) {
        return actions[FindAction(actions, action)].View();
    };
    MarkupReader reader(made.text, made.spans, prompt);
    if (binds) {
        SplitBindings(text, [&](std::string_view piece, bool braced) {
            if (!braced) reader.Read(piece);
        });
    } else {
        reader.Read(text);
    }
    reader.Finish();
    if (!reader.Problem().empty()) diagnostics.Error(position, reader.Problem());
}

TextFormat FormatOf(World& world, const TextWidget& widget, const ComposedText& text) {
    return {.size = widget.FontSize, .rightToLeft = text.rightToLeft, .language = TranslatorOf(world).Locale()};
}

const TextLayout& LayOutText(World& world, const TextWidget& widget, const StyledText& text, const TextFormat& format) {
    return world.Resource<Typography>().typesetter.LayOut(text, FontsOf(world, widget), format);
}

Vec2 MeasureText(World& world, const TextWidget& widget, const StyledText& text, const TextFormat& format) {
    return world.Resource<Typography>().typesetter.Measure(text, FontsOf(world, widget), format);
}

} // namespace pinion
