#pragma once

#include "core/diagnostics.h"
#include "text/font.h"

#include <optional>
#include <span>
#include <vector>

namespace pinion {

class Library;

/// The fonts that one text may use, best first. The last is the built-in one.
struct FontChain {
    /// The font for a character with the marks that follow it. The built-in one if none has the character.
    const Font& For(std::span<const char32_t> cluster, bool wantsBold) const;
    bool Has(char32_t character) const;

    std::vector<Font> fonts;
    /// Without it, bold glyphs are made by widening the others.
    std::optional<Font> bold;
    /// Equal for chains of the same fonts.
    uint64_t key = 0;
};

/// The font of this name, then the project's own and its fallbacks. One that cannot be read is reported at `user`, and
/// left out. With no library there are only the built-in fonts.
FontChain MakeFontChain(Library* library, Name font, Name boldFont, SourcePosition user);

/// Keeps chains until the library's files change.
class FontChains {
public:
    /// Good until the next call.
    const FontChain& Get(Library* library, Name font, Name boldFont, SourcePosition user);

private:
    struct Kept {
        Name font;
        Name boldFont;
        FontChain chain;
    };
    std::vector<Kept> kept_;
    const Library* library_ = nullptr;
    uint32_t generation_ = 0;
};

/// An accent, a vowel sign or the like, which belongs to the character before it.
bool IsCombining(char32_t character);
/// A control, joiner or selector, which needs no glyph.
bool IsInvisible(char32_t character);

} // namespace pinion
