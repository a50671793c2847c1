#include "view/ui/texts.h"

#include "content/library.h"
#include "reflect/describer.h"
#include "world/world.h"

namespace pinion {
namespace {

struct KeptTranslator {
    std::shared_ptr<const TextSetup> setup;
    uint32_t generation = 0;
    bool made = false;
    Name wanted;
    Translator translator;
};

KeptTranslator& RefreshSetup(World& world) {
    auto& kept = world.Resource<KeptTranslator>();
    Library* library = world.Provider<Library>();
    const uint32_t generation = library != nullptr ? library->Generation() : 0;
    if (kept.setup == nullptr || kept.generation != generation) kept = {TextSetupOf(library), generation};
    return kept;
}

Name WantedLocale(World& world) {
    PlayerChoices* player = world.Provider<PlayerChoices>();
    if (player == nullptr) return {};
    Texts& texts = world.Service<Texts>();
    if (world.InFrame() && texts.askedAt != world.time.framesRun) {
        texts.locale = Name::MadeUp(player->Locale(world));
        texts.askedAt = world.time.framesRun;
    }
    return texts.askedAt != Texts::kNever ? texts.locale : Name::MadeUp(player->Locale(world));
}

void KeepTextsUpToDate(World& world) {
    // A whole number of waves, after which a float would grow too coarse.
    constexpr float kPeriod = 3600;
    float& seconds = world.Service<Texts>().seconds;
    seconds += world.time.RealDelta;
    if (seconds >= kPeriod) seconds = 0;
    TranslatorOf(world);
}

} // namespace

const TextSetup& TextSetupOf(World& world) { return *RefreshSetup(world).setup; }

const Translator& TranslatorOf(World& world) {
    KeptTranslator& kept = RefreshSetup(world);
    const Name wanted = kept.setup->catalogs.empty() ? Name() : WantedLocale(world);
    if (!kept.made || kept.wanted != wanted) {
        kept.translator = Translator(world.Provider<Library>(), *kept.setup, wanted.View());
        kept.wanted = wanted;
        kept.made = true;
    }
    return kept.translator;
}

void ForgetLocale(World& world) { world.Service<Texts>().askedAt = Texts::kNever; }

std::string_view Translate(World& world, std::string_view context, std::string_view text) {
    const std::string_view found = TranslatorOf(world).Find(context, text);
    return found.empty() ? text : found;
}

std::string_view TranslatePlural(World& world, std::string_view context, std::string_view one, std::string_view several,
                                 int64_t count) {
    const auto size = static_cast<uint64_t>(count < 0 ? -count : count);
    const std::string_view found = TranslatorOf(world).Find(context, one, size);
    return !found.empty() ? found : size == 1 ? one : several;
}

void Texts::Describe(Describer<Texts>& d) {
    d.Named("texts", "The language of the latest frame.");
    d.Hidden("locale", &Texts::locale).Cosmetic();
    d.Hidden("askedAt", &Texts::askedAt).Cosmetic();
    d.Hidden("seconds", &Texts::seconds).Cosmetic();
    d.System(Phase::View, KeepTextsUpToDate);
}

} // namespace pinion
