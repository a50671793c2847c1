#include "text/font.h"

#include "content/library.h"
#include "os/paths.h"
#include "os/system_fonts.h"

#include <hb.h>

#include <algorithm>
#include <atomic>
#include <filesystem>

namespace pinion {
namespace {

size_t BigEndianAt(std::string_view bytes, size_t at, size_t size) {
    size_t value = 0;
    for (size_t i = at; i < at + size; i++)
        value = value << 8U | (i < bytes.size() ? static_cast<uint8_t>(bytes[i]) : 0U);
    return value;
}

// HarfBuzz takes a table that is missing or cut off for an empty one, and says nothing.
bool IsWholeOutlineFont(std::string_view bytes) {
    constexpr size_t kHeader = 12;
    constexpr size_t kRecord = 16;
    const size_t start = bytes.starts_with("ttcf") ? BigEndianAt(bytes, kHeader, 4) : 0;
    const size_t end = start + kHeader + BigEndianAt(bytes, start + 4, 2) * kRecord;
    if (end > bytes.size()) return false;
    int needed = 0;
    bool outlines = false;
    for (size_t at = start + kHeader; at < end; at += kRecord) {
        const std::string_view tag = bytes.substr(at, 4);
        const bool isNeeded = tag == "cmap" || tag == "head" || tag == "hhea" || tag == "hmtx" || tag == "maxp";
        const bool isOutlines = tag == "glyf" || tag == "CFF " || tag == "CFF2";
        if (BigEndianAt(bytes, at + 8, 4) + BigEndianAt(bytes, at + 12, 4) > bytes.size()) continue;
        needed += isNeeded ? 1 : 0;
        outlines = outlines || isOutlines;
    }
    return needed >= 5 && outlines;
}

} // namespace

Font::Font(std::string bytes) : data_(std::make_shared<Data>()) {
    static std::atomic<uint64_t> fontsMade;
    Data& data = *data_;
    data.bytes = std::move(bytes);
    data.serial = ++fontsMade;
    hb_blob_t* blob = hb_blob_create(data.bytes.data(), static_cast<unsigned>(data.bytes.size()),
                                     HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t* face = hb_face_create(blob, 0);
    data.font = {hb_font_create(face), hb_font_destroy};
    data.unitsPerEm = static_cast<float>(hb_face_get_upem(face));
    const bool usable = IsWholeOutlineFont(data.bytes) && hb_face_get_glyph_count(face) > 0;
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    if (!usable) Fail("this is not a TrueType or OpenType font, or it is damaged");

    hb_font_make_immutable(Native());
    hb_font_extents_t extents{};
    hb_font_get_extents_for_direction(Native(), HB_DIRECTION_LTR, &extents);
    data.ascent = extents.ascender;
    data.descent = -extents.descender;
    for (char32_t character = U' '; character < kAscii; character++) {
        const uint32_t glyph = LookUp(character);
        data.ascii[character] = {glyph, hb_font_get_glyph_h_advance(Native(), glyph)};
    }
    data.plainDigits = ShapesDigitsPlainly();
}

uint32_t Font::LookUp(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(Native(), character, &glyph) != 0 ? glyph : 0;
}

bool Font::ShapesDigitsPlainly() const {
    std::string pairs;
    for (int pair = 0; pair < 100; pair++) pairs += fmt::format("{:02}", pair);
    hb_buffer_t* buffer = hb_buffer_create();
    hb_buffer_add_utf8(buffer, pairs.c_str(), -1, 0, -1);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, HB_SCRIPT_COMMON);
    hb_shape(Native(), buffer, nullptr, 0);
    bool plain = hb_buffer_get_length(buffer) == pairs.size();
    for (size_t i = 0; plain && i < pairs.size(); i++) {
        const Nominal& nominal = data_->ascii[static_cast<unsigned char>(pairs[i])];
        const hb_glyph_position_t& place = hb_buffer_get_glyph_positions(buffer, nullptr)[i];
        plain = hb_buffer_get_glyph_infos(buffer, nullptr)[i].codepoint == nominal.glyph &&
                place.x_advance == nominal.advance && place.x_offset == 0 && place.y_offset == 0;
    }
    hb_buffer_destroy(buffer);
    return plain;
}

Font LoadFont(AssetLoad& load) { return Font(load.Read(load.Path())); }

std::string FindBuiltInFont(BuiltInFont font) {
    namespace fs = std::filesystem;
    const char* name = font == BuiltInFont::Monospace ? "DejaVuSansMono.ttf" : "DejaVuSans.ttf";
    std::error_code error;
    const fs::path program = fs::path(os::ProgramPath()).parent_path();
    for (const fs::path& folder :
         {program, program / "fonts", program / "../share/pinion/fonts", program / "runtime/share/pinion/fonts"}) {
        if (fs::is_regular_file(folder / name, error)) return (folder / name).string();
    }
    if (std::string installed = os::SystemFontNamed(name); !installed.empty()) return installed;
    Fail("cannot find the font {}; install fonts-dejavu-core, or put that file beside the program", name);
}

const Font& GetBuiltInFont(BuiltInFont font) {
    if (font == BuiltInFont::Monospace) {
        static const Font monospace(ReadFile(FindBuiltInFont(font)));
        return monospace;
    }
    static const Font regular(ReadFile(FindBuiltInFont(font)));
    return regular;
}

} // namespace pinion
