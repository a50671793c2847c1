#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct hb_font_t;

namespace pinion {

class AssetLoad;

/// A TrueType or OpenType font, as layout sees it. Copies share one font, which never changes.
class Font {
public:
    /// Throws an Error unless the bytes are a whole font with outlines.
    explicit Font(std::string bytes);

    /// Its glyph for the character, or 0 if it has none.
    uint32_t GlyphOf(char32_t character) const {
        return character < kAscii ? data_->ascii[character].glyph : LookUp(character);
    }
    bool Has(char32_t character) const { return GlyphOf(character) != 0; }
    /// In the font's own units, as are all its measures.
    int AdvanceOfAscii(char32_t character) const { return data_->ascii[character].advance; }
    int Ascent() const { return data_->ascent; }
    int Descent() const { return data_->descent; }
    /// Exact for a pixel font at its own sizes.
    float ToPixels(int units, float size) const { return static_cast<float>(units) * size / data_->unitsPerEm; }
    /// Whether shaping leaves digits as they are. A counter that changes in every frame then needs none.
    bool HasPlainDigits() const { return data_->plainDigits; }

    /// No other font of this process has had the same.
    uint64_t Serial() const { return data_->serial; }
    std::string_view Bytes() const { return data_->bytes; }
    hb_font_t* Native() const { return data_->font.get(); }

private:
    static constexpr char32_t kAscii = 128;
    struct Nominal {
        uint32_t glyph = 0;
        int advance = 0;
    };
    struct Data {
        std::string bytes;
        std::shared_ptr<hb_font_t> font;
        std::array<Nominal, kAscii> ascii;
        float unitsPerEm = 1;
        int ascent = 0;
        int descent = 0;
        bool plainDigits = false;
        uint64_t serial = 0;
    };

    uint32_t LookUp(char32_t character) const;
    bool ShapesDigitsPlainly() const;

    std::shared_ptr<Data> data_;
};

/// The Library's loader for fonts.
Font LoadFont(AssetLoad& load);

enum class BuiltInFont { Regular, Monospace };
/// DejaVu Sans: beside the program or in `fonts/` there, or else among the system's fonts. Throws if it is nowhere.
std::string FindBuiltInFont(BuiltInFont font);
/// It is read once for the process.
const Font& GetBuiltInFont(BuiltInFont font);

} // namespace pinion
