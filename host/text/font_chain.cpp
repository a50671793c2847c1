#include "text/font_chain.h"

#include "content/library.h"
#include "core/hasher.h"
#include "text/text_setup.h"
#include "text/text_style.h"

#include <hb.h>

#include <algorithm>

namespace pinion {
namespace {

hb_unicode_general_category_t CategoryOf(char32_t character) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
}

// Shaping joins a letter and its accent where the font has only the two together.
bool HasCluster(const Font& font, std::span<const char32_t> cluster) {
    hb_codepoint_t base = cluster[0];
    for (const char32_t mark : cluster.subspan(1)) {
        hb_codepoint_t joined = 0;
        if (hb_unicode_compose(hb_unicode_funcs_get_default(), base, mark, &joined) != 0 && font.Has(joined)) {
            base = joined;
        } else if (!font.Has(mark) && !IsInvisible(mark)) {
            return false;
        }
    }
    return font.Has(base);
}

} // namespace

bool IsCombining(char32_t character) {
    if (character < 0x300) return false;
    const hb_unicode_general_category_t category = CategoryOf(character);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
}

bool IsInvisible(char32_t character) {
    const auto within = [character](char32_t first, char32_t last) { return character >= first && character <= last; };
    if (character < 0x61C) return character < U' ' || within(0x7F, 0x9F) || character == 0xAD || character == 0x34F;
    return character == 0x61C || within(0x180B, 0x180F) || within(0x200B, 0x200F) || within(0x2028, 0x202E) ||
           within(0x2060, 0x206F) || within(0xFE00, 0xFE0F) || character == 0xFEFF || within(0xE0000, 0xE0FFF);
}

const Font& FontChain::For(std::span<const char32_t> cluster, bool wantsBold) const {
    if (wantsBold && bold && HasCluster(*bold, cluster)) return *bold;
    for (const Font& font : fonts) {
        if (HasCluster(font, cluster)) return font;
    }
    return cluster.size() > 1 ? For(cluster.first(1), wantsBold) : fonts.back();
}

bool FontChain::Has(char32_t character) const {
    return std::ranges::any_of(fonts, [character](const Font& font) { return font.Has(character); });
}

FontChain MakeFontChain(Library* library, Name font, Name boldFont, SourcePosition user) {
    FontChain chain;
    const auto load = [&](std::string_view path, SourcePosition by) {
        return library != nullptr && !path.empty() ? library->TryGet(path, &LoadFont, by) : nullptr;
    };
    const auto add = [&](std::string_view path, SourcePosition by) {
        if (const std::shared_ptr<const Font> loaded = load(path, by)) chain.fonts.push_back(*loaded);
    };
    std::shared_ptr<const Font> bold = load(boldFont.View(), user);
    if (font == kMonospaceFont) {
        chain.fonts.push_back(GetBuiltInFont(BuiltInFont::Monospace));
    } else if (font != kBuiltInFont) {
        const std::shared_ptr<const TextSetup> setup = TextSetupOf(library);
        const TextSettings& project = setup->settings;
        add(font.View(), user);
        add(project.font, setup->position);
        for (const std::string& fallback : project.fallbackFonts) add(fallback, setup->position);
        if (boldFont.Empty() && (font.Empty() || font == project.font)) bold = load(project.boldFont, setup->position);
    }
    chain.fonts.push_back(GetBuiltInFont(BuiltInFont::Regular));
    if (bold != nullptr) chain.bold = *bold;
    Hasher hasher;
    for (const Font& each : chain.fonts) hasher.AddWord(each.Serial());
    hasher.AddWord(bold != nullptr ? bold->Serial() : 0);
    chain.key = hasher.Result();
    return chain;
}

const FontChain& FontChains::Get(Library* library, Name font, Name boldFont, SourcePosition user) {
    constexpr size_t kMostKept = 256;
    const uint32_t generation = library != nullptr ? library->Generation() : 0;
    if (library != library_ || generation != generation_ || kept_.size() > kMostKept) kept_.clear();
    library_ = library;
    generation_ = generation;
    for (const Kept& kept : kept_) {
        if (kept.font == font && kept.boldFont == boldFont) return kept.chain;
    }
    kept_.push_back({font, boldFont, MakeFontChain(library, font, boldFont, user)});
    return kept_.back().chain;
}

} // namespace pinion
