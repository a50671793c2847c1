#pragma once

#include "reflect/registry.h"

namespace pinion {

inline constexpr std::string_view kLocaleSetting = "Locale";

/// The part of `settings` that chooses the language.
struct LanguageService {
    static void Describe(Describer<LanguageService>& d);

    std::string_view Locale(World& world);
    void SetLocale(World& world, std::string_view locale) const;
    std::string_view Language(World& world) const;
    std::string_view Languages(World& world);

    /// The latest locale that was read, as it was written and normalised.
    std::string written;
    std::string normal;
    std::string listed;
};

/// Lets a game's texts ask for the player's locale and prompts.
void ProvidePlayerChoices(World& world);

} // namespace pinion
