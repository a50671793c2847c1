#include "geometry/loose_grid.h"

#include "core/random.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <optional>

namespace pinion::test {
namespace {

TEST(LooseGridTest, FindsEachOverlappingBoxOnce) {
    struct Held {
        Bounds box;
        uint32_t layer = 0;
        std::optional<uint32_t> handle;
    };
    Random random(4);
    for (const float origin : {0.F, -3e4F, 5e8F}) {
        const auto anywhere = [&] { return Vec2{origin + random.Range(-30, 30), origin + random.Range(-30, 30)}; };
        const auto anyBox = [&] {
            return Bounds::Around(anywhere(), Vec2{random.Unit(), random.Unit()} * std::exp(random.Range(-2, 3)));
        };
        LooseGrid grid;
        std::vector<Held> all(400);
        for (int round = 0; round < 1500; round++) {
            const auto id = static_cast<uint32_t>(random.Next() % all.size());
            Held& held = all[id];
            if (!held.handle) {
                held = {anyBox(), static_cast<uint32_t>(round % 3)};
                held.handle = grid.Insert(id, Box4::Of(held.box), held.layer);
            } else if (random.Chance(0.2F)) {
                grid.Remove(*held.handle);
                held.handle.reset();
            } else {
                held.box = Bounds::Around(anywhere(), held.box.Size() / 2);
                grid.Move(*held.handle, Box4::Of(held.box));
            }
            const Bounds query = anyBox();
            std::vector<uint32_t> found;
            grid.Each(Box4::Of(query), 1, [&](uint32_t each) { found.push_back(each); });
            std::ranges::sort(found);
            std::vector<uint32_t> expected;
            for (uint32_t i = 0; i < all.size(); i++) {
                if (all[i].handle && all[i].layer == 1 && all[i].box.Overlaps(query)) expected.push_back(i);
            }
            ASSERT_EQ(found, expected) << origin << ' ' << round;
        }
    }
}

} // namespace
} // namespace pinion::test
