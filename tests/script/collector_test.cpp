#include "script/runtime/runtime.h"
#include "sim/played_project.h"

namespace pinion::test {
namespace {

class Collector : public PlayedProject {
protected:
    script::Collector& TheCollector() { return TheWorld().Provider<script::Runtime>()->instances.Code().collector; }
    struct Peaks {
        uint64_t work = 0;
        size_t objects = 0;
        size_t bytes = 0;
    };
    Peaks PeaksOver(int frames) {
        Peaks peaks;
        for (int i = 0; i < frames; i++) {
            const uint64_t before = TheCollector().Work();
            TheGame().RunFrame();
            peaks = {std::max(peaks.work, TheCollector().Work() - before),
                     std::max(peaks.objects, TheCollector().ObjectCount()),
                     std::max(peaks.bytes, script::MemoryInUse())};
        }
        EXPECT_EQ(Problems(), "");
        return peaks;
    }
    void StartWithLiving(std::string_view eachStep) {
        Start(fmt::format(R"(funcdef void Action();
            class Cell {{ Cell@ next; Action@ action; array<int>@ load; dictionaryValue any; void Act() {{}} }}
            array<Cell@> living; map<int, Cell@> byNumber; dictionary byName;
            class Main : Script {{
                void Ready() {{ for (int i = 0; i < 40000; i++) {{
                    Cell c; living.insertLast(c); @byNumber[i] = c; @byName["" + i] = c; }} }}
                void FixedUpdate(float dt) {{ {} }} }})",
                          eachStep));
        TheGame().RunFrame();
    }
};

TEST_F(Collector, ShortLivedObjectsCostOnlyThemselves) {
    StartWithLiving("for (int i = 0; i < 200; i++) { Cell c; @c.next = living[i]; }");
    PeaksOver(50);
    const Peaks peaks = PeaksOver(50);
    EXPECT_LE(peaks.work, 400U);
    EXPECT_LT(peaks.objects, 40'100U);
}

TEST_F(Collector, CyclesOfEveryKindAreFreedALittleInEachFrame) {
    StartWithLiving(R"(for (int i = 0; i < 30; i++) {
        Cell a, b; @a.next = b; @b.next = a; Cell c; @c.action = Action(c.Act); Cell d; @d.any = d;
        dictionary e; @e["e"] = e; Cell f; array<Cell@> g = {f}; @f.any = g; Cell h; map<int, Cell@> m; @m[0] = h; @h.any = m; })");
    const Peaks peaks = PeaksOver(500);
    EXPECT_LT(peaks.work, 20'000U);
    EXPECT_LT(peaks.objects, 90'000U);
    TheCollector().CollectAll();
    EXPECT_LT(TheCollector().ObjectCount(), 40'100U);
}

TEST_F(Collector, AFewLargeCyclesDoNotPileUp) {
    StartWithLiving("Cell c; @c.next = c; @c.load = array<int>(100000);");
    const size_t start = script::MemoryInUse();
    EXPECT_LT(PeaksOver(300).bytes, start * 2 + (40U << 20U));
}

// Rings pass between holders that the collector has visited and ones that it has not, and are held by nothing else.
TEST_F(Collector, NothingThatScriptsMoveAboutIsTakenForGarbage) {
    Start(R"(class Link { Link@ next; array<Link@> held; }
        Link@ Ring() { Link a, b; @a.next = b; @b.next = a; return a; }
        array<Link@> rings; Link@ aside = Ring();
        class Main : Script {
            void Ready() { for (int i = 0; i < 6000; i++) { rings.insertLast(Ring()); rings[i].held.insertLast(Ring()); } }
            void Check(Link@ ring) { if (ring.next is null || ring.next.next !is ring) print("broken"); }
            void FixedUpdate(float dt) {
                for (int i = 0; i < 40; i++) {
                    Ring();
                    Link@ holder = rings[random.Int(0, 5999)]; Link@ taken = holder.held[0];
                    @holder.held[0] = aside; @aside = taken; Check(holder); Check(taken);
                }
                int from = random.Int(0, 5999); Link@ moved = rings[from]; rings.removeAt(from); rings.insertAt(random.Int(0, 5999), moved);
                if (time.Step % 100 == 0) foreach (Link@ ring : rings) { Check(ring); Check(ring.held[0]); }
            } })");
    EXPECT_LT(PeaksOver(801).objects, 120'000U);
    EXPECT_EQ(Printed(), "");
}

TEST_F(Collector, ADroppedChainTakesAFewVisitsForEachLink) {
    OutputOf("Link@ head; for (int i = 0; i < 50000; i++) { Link link; @link.next = head; @head = link; }"
             "Link@ last = head; while (last.next !is null) @last = last.next; @last.next = head;",
             "class Link { Link@ next; }");
    TheCollector().CollectAll();
    EXPECT_LT(TheCollector().ObjectCount(), 10U);
    EXPECT_LT(TheCollector().Work(), 50'000U * 20);
}

} // namespace
} // namespace pinion::test
