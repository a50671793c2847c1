#include "sim/services/language_service.h"

#include "content/locale.h"
#include "os/language.h"
#include "reflect/describer.h"
#include "sim/game.h"
#include "sim/services/rebinding_service.h"
#include "sim/services/settings_service.h"
#include "view/ui/texts.h"

namespace pinion {
namespace {

class GameChoices : public PlayerChoices {
public:
    std::string_view Locale(World& world) override { return world.Service<LanguageService>().Locale(world); }
    std::string_view Prompt(World& world, std::string_view action, int side) override {
        return world.Service<RebindingService>().Prompt(world, action, side);
    }
};

// A game with no player's files, such as a test, must not depend on the machine.
std::string_view AskSystemLocale(const World& world) {
    static const std::string system = NormalizeLocale(os::UserLanguage());
    Game& game = GameOf(world);
    const auto machine = [&] { return game.options.saveFolder ? std::string_view(system) : std::string_view(); };
    return game.BetweenFrames() ? machine() : game.Ask("system", "locale", machine);
}

} // namespace

std::string_view LanguageService::Locale(World& world) {
    if (const std::string_view chosen = AskSetting(world, kLocaleSetting).value_or(""); chosen != written) {
        written = chosen;
        normal = NormalizeLocale(written);
    }
    if (!normal.empty()) return normal;
    const std::string_view system = AskSystemLocale(world);
    return system.empty() ? TextSetupOf(world).settings.locale : system;
}

void LanguageService::SetLocale(World& world, std::string_view locale) const {
    const std::string chosen = locale.empty() ? std::string() : ParseLocale(locale);
    ChangeSetting(world, kLocaleSetting, chosen.empty() ? std::nullopt : std::optional<std::string_view>(chosen));
    ForgetLocale(world);
}

std::string_view LanguageService::Language(World& world) const { return TranslatorOf(world).Locale().View(); }

std::string_view LanguageService::Languages(World& world) {
    listed.clear();
    for (const std::string& locale : TextSetupOf(world).Locales())
        listed.append(listed.empty() ? "" : " ").append(locale);
    return listed;
}

void LanguageService::Describe(Describer<LanguageService>& d) {
    using L = LanguageService;
    d.Named("settings", "The player's language.");
    d.Computed<&L::Locale>(
         "Locale", "Such as `de` or `pt_BR`. It starts as the system's, and setting it to empty goes back to that.")
        .SetBy<&L::SetLocale>();
    d.Computed<&L::Language>("Language", "The one of Languages that Locale has chosen.");
    d.Computed<&L::Languages>("Languages", "The project's own locale and those of its `.po` files, parted by spaces.");
}

void ProvidePlayerChoices(World& world) { world.Provide<PlayerChoices>(&world.Resource<GameChoices>()); }

} // namespace pinion
