#include "sim/played_project.h"

#include <unistd.h>

#include <clocale>
#include <cstdlib>
#include <locale>

namespace pinion::test {
namespace {

class GermanLocale : public PlayedProject {
protected:
    std::string PlayWithNumbers() {
        folder.Write("d.json", R"({"weight": 1234.5})");
        Start(R"(class Main : Script { [Export] float Speed; [Save] float kept = 0.25; void Ready() {
            print(Speed + " " + 2.5 + " " + parseFloat("3.5") + " " + formatFloat(1234.5, "", 0, 2) + " " +
                  data.Load("d.json")["weight"].Number + " " + node.Position.X); } })",
              R"(<Node Name="Main" Position="0.5 0"><Script Class="Main" Speed="1.5"/></Node>)");
        Step();
        return fmt::format("{} {:x}{}", Printed(), TheWorld().Hash(), Problems());
    }

    [[noreturn]] void PlayInGerman() {
        setenv("LOCPATH", locales.Path().c_str(), 1);
        std::locale::global(std::locale("de_DE"));
        fmt::print(stderr, "{} {}", std::localeconv()->decimal_point, PlayWithNumbers());
        _exit(0);
    }

    TempFolder locales;
};

// Pinion never sets a locale, but a program that embeds it may.
TEST_F(GermanLocale, ChangesNoNumber) {
    const std::string plain = PlayWithNumbers();
    ASSERT_THAT(plain, testing::StartsWith("1.5 2.5 3.5 1234.50 1234.5 0.5 "));
    // NOLINTNEXTLINE(cert-env33-c): only localedef can make a locale
    ASSERT_EQ(std::system(fmt::format("localedef -i de_DE -f ISO-8859-1 '{}'", locales.Path("de_DE")).c_str()), 0);
    EXPECT_EXIT(PlayInGerman(), testing::ExitedWithCode(0), testing::Eq(", " + plain));
}

} // namespace
} // namespace pinion::test
