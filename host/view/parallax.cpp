#include "view/parallax.h"

#include "reflect/describer.h"

namespace pinion {

void Parallax::Describe(Describer<Parallax>& d) {
    d.Named("Parallax", "Makes everything drawn on and under its node seem far away, or near.");
    d.Authored("Factor", &Parallax::Factor, "How fast it scrolls: 1 is with the world, and 0 not at all.")
        .Range(-100, 100);
    d.Authored("Repeat", &Parallax::Repeat, "Its sprites repeat without end every so many metres; 0 does not repeat.")
        .AtLeast(0);
}

} // namespace pinion
