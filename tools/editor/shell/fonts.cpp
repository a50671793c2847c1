#include "editor/shell/fonts.h"

#include "core/diagnostics.h"
#include "core/files.h"
#include "os/system_fonts.h"

#include <imgui.h>
#include <imgui_freetype.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

namespace pinion::editor {
namespace {

// Latin, Greek, Cyrillic, Armenian and Georgian; then punctuation, arrows, mathematics, shapes and dingbats.
constexpr ImWchar kAllGlyphs[] = {0x20,   0x58F,  0x10A0, 0x10FF, 0x1E00, 0x22FF, 0x2300, 0x23FF,
                                  0x25A0, 0x27FF, 0x2900, 0x2B24, 0xFFFD, 0xFFFD, 0};
constexpr ImWchar kLetterGlyphs[] = {0x20, 0x24F, 0x370, 0x4FF, 0x1E00, 0x1EFF, 0x2010, 0x2026, 0xFFFD, 0xFFFD, 0};

} // namespace

Fonts::Source& Fonts::SourceAt(const std::string& path) {
    const auto known = std::ranges::find(sources_, path, &Source::path);
    if (known != sources_.end()) return *known;
    Source& source = sources_.emplace_back(Source{path});
    try {
        source.bytes = ReadFile(path);
        source.font.emplace(source.bytes);
    } catch (const Error&) {
        source.bytes.clear();
    }
    return source;
}

void Fonts::Add(BuiltInFont font, float size, const uint16_t* ranges) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    config.RasterizerMultiply = 1.15F;
    const auto add = [&](Source& source, const uint16_t* glyphs) {
        if (!source.font) Fail("cannot read the font '{}'", source.path);
        ImGui::GetIO().Fonts->AddFontFromMemoryTTF(source.bytes.data(), static_cast<int>(source.bytes.size()),
                                                   std::round(size), &config, glyphs);
    };
    add(SourceAt(FindBuiltInFont(font)), ranges);
    config.MergeMode = true;
    for (Source& source : sources_) {
        if (source.ranges.size() > 1) add(source, source.ranges.data());
    }
}

void Fonts::Build(float scale) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.SetTexID(nullptr);
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    Add(BuiltInFont::Regular, 15 * scale, kAllGlyphs);
    Add(BuiltInFont::Regular, 24 * scale, kLetterGlyphs);
    Add(BuiltInFont::Monospace, 14 * scale, kLetterGlyphs);
    atlas.Build();
}

void Fonts::Need(char32_t character) {
    // More would outgrow the largest texture of some graphics cards.
    constexpr size_t kMostAdded = 4000;
    if (character <= IM_UNICODE_CODEPOINT_MAX && asked_.size() < kMostAdded && asked_.insert(character).second)
        needed_.push_back(character);
}

bool Fonts::FindNeeded(const std::vector<std::string>& files) {
    std::vector<std::string> paths = {FindBuiltInFont(BuiltInFont::Regular)};
    paths.insert(paths.end(), files.begin(), files.end());
    for (std::string& path : os::SystemFontsWith(needed_)) paths.push_back(std::move(path));
    bool found = false;
    for (const char32_t character : std::exchange(needed_, {})) {
        for (const std::string& path : paths) {
            Source& source = SourceAt(path);
            if (!source.font || !source.font->Has(character)) continue;
            source.ranges.insert(source.ranges.end() - 1, 2, static_cast<uint16_t>(character));
            found = true;
            break;
        }
    }
    return found;
}

void NeedGlyphs(std::string_view text) {
    while (!text.empty()) {
        unsigned character = static_cast<unsigned char>(text[0]);
        const int size = character < 0x80 ? 1 : ImTextCharFromUtf8(&character, text.data(), text.data() + text.size());
        text.remove_prefix(std::clamp<size_t>(static_cast<size_t>(size), 1, text.size()));
        if (character >= 0x80 && ImGui::GetFont()->FindGlyphNoFallback(static_cast<ImWchar>(character)) == nullptr)
            static_cast<Fonts*>(ImGui::GetIO().UserData)->Need(character);
    }
}

ImFont* HeadingFont() { return ImGui::GetIO().Fonts->Fonts[1]; }
ImFont* MonospaceFont() { return ImGui::GetIO().Fonts->Fonts[2]; }

} // namespace pinion::editor
