#pragma once

#include "reflect/registry.h"
#include "text/translator.h"

namespace pinion {

/// What texts need to know of the player. A game provides it, and answers through its journal.
class PlayerChoices {
public:
    virtual ~PlayerChoices() = default;
    /// As `settings.Locale` and `input.Prompt`. Each is good until the next call.
    virtual std::string_view Locale(World& world) = 0;
    virtual std::string_view Prompt(World& world, std::string_view action, int side) = 0;
};

/// A service that scripts do not see. It keeps the locale that the latest frame was played in, so that a replay or a
/// rewind shows that frame's language. None of it is in the hash.
struct Texts {
    static void Describe(Describer<Texts>& d);
    static constexpr int kNever = -1;

    Name locale;
    /// Time::framesRun when it was asked for.
    int askedAt = kNever;
    /// Real time, for text that waves or shakes while the game is paused.
    float seconds = 0;
};

/// The project's fonts and languages, as they are in this world's edition.
const TextSetup& TextSetupOf(World& world);
/// For the player's locale. A project with no catalogs never asks for that.
const Translator& TranslatorOf(World& world);
/// Makes a change of the locale apply within the frame.
void ForgetLocale(World& world);

/// These give the text itself where no catalog has it.
std::string_view Translate(World& world, std::string_view context, std::string_view text);
std::string_view TranslatePlural(World& world, std::string_view context, std::string_view one, std::string_view several,
                                 int64_t count);

} // namespace pinion
