#include "core/random.h"
#include "support/allocations.h"
#include "support/errors.h"
#include "world/world.h"

#include <gmock/gmock.h>

#include <unistd.h>

#include <array>

namespace pinion::test {
namespace {

class NodeLookup : public testing::Test {
protected:
    template <class T> const auto& AnyOf(const T& items) {
        return items[static_cast<size_t>(random.Int(0, static_cast<int>(items.size()) - 1))];
    }
    NodeId AnyNode() {
        const NodeId node = world.Nodes().empty() ? NodeId{} : AnyOf(world.Nodes());
        return world.Alive(node) ? node : NodeId{};
    }
    // Most are at the top, so that names repeat.
    NodeId AnyParent() { return random.Chance(0.7F) ? NodeId{} : AnyNode(); }

    void ChangeSomething() {
        const NodeId node = AnyNode();
        const int change = node ? random.Int(0, 9) : 9;
        if (change == 0) world.SetName(node, Name(AnyOf(kLabels)));
        if (change == 1) world.SetTag(node, Name(AnyOf(kLabels)));
        if (change == 2) world.SetGroups(node, Name(fmt::format("{}, {}", AnyOf(kLabels), AnyOf(kLabels))));
        if (change == 3) world.RemoveFromGroup(node, AnyOf(kLabels));
        if (change == 4) world.AddToGroup(node, "c");
        if (change == 5) world.Destroy(node);
        if (change == 6 && world.ChildCount(node) == 0) {
            if (const NodeId parent = AnyParent(); parent != node) world.SetParent(node, parent);
        }
        if (change >= 7) world.CreateNode(Name(AnyOf(kLabels)), AnyParent());
    }

    void ExpectChildrenAsWalked(NodeId parent, std::string_view name) {
        std::vector<NodeId> children;
        for (NodeId child = world.FirstChild(parent); child; child = world.NextSibling(child))
            children.push_back(child);
        const auto first = std::ranges::find_if(children, [&](NodeId child) { return world.Info(child).name == name; });
        EXPECT_EQ(world.Find(parent, name), first == children.end() ? NodeId{} : *first);
        ASSERT_EQ(world.ChildCount(parent), std::ssize(children));
        if (children.empty()) return;
        const NodeId& child = AnyOf(children);
        EXPECT_EQ(world.Child(parent, static_cast<int>(&child - children.data())), child);
    }

    void ExpectLabelsAsWalked(std::string_view label) {
        std::array<std::vector<NodeId>, 2> walked;
        std::array<std::vector<NodeId>, 2> found;
        for (const NodeId node : world.Nodes()) {
            if (world.Alive(node) && world.Info(node).tag == label) walked[0].push_back(node);
            if (world.Alive(node) && world.IsInGroup(node, label)) walked[1].push_back(node);
        }
        world.EachWithTag(label, [&](NodeId node) { found[0].push_back(node); });
        world.EachInGroup(label, [&](NodeId node) { found[1].push_back(node); });
        EXPECT_EQ(found, walked);
    }

    static constexpr std::array<std::string_view, 6> kLabels = {"a", "b", "c", "d", "e", ""};
    Registry registry;
    World world{registry};
    Random random{7};
};

TEST_F(NodeLookup, GivesTheAnswersOfAWalkWhileNodesChangeAndAreRestored) {
    Snapshot snapshot;
    for (int round = 0; round < 3000 && !HasFailure(); round++) {
        ChangeSomething();
        if (round % 7 == 0) world.Settle();
        if (round % 100 == 0) world.Save(snapshot);
        if (round % 100 == 30) world.Restore(snapshot);
        const std::string_view label = kLabels[static_cast<size_t>(round) % (kLabels.size() - 1)];
        ExpectChildrenAsWalked(AnyParent(), label);
        ExpectLabelsAsWalked(label);
    }
    EXPECT_GT(world.ChildCount({}), 100);
}

TEST_F(NodeLookup, NodesThatComeAndGoAllocateNothing) {
    const auto cycle = [&] {
        if (world.ChildCount({}) == 20) world.Destroy(world.FirstChild({}));
        world.Settle();
        const NodeId node = world.CreateNode(Name("Bullet"));
        world.SetTag(node, Name("Shot"));
        world.AddToGroup(node, "shots");
    };
    for (int i = 0; i < 20; i++) cycle();
    for (int i = 0; i < 500; i++) ASSERT_EQ(CountAllocations(cycle), 0U);
}

// In a process of its own, since names are never freed.
TEST(NameDeathTest, MadeUpNamesCannotFillTheMemory) {
    const auto fill = [] {
        std::string text(1U << 20U, 'x');
        const std::string error = ErrorOf([&] {
            for (size_t i = 0; i < 300; i++) Value(text.append("x")).As<Name>();
        });
        const bool engineGoesOn = Name(text) == text;
        _exit(error.find("limit of 256 MB") != std::string::npos && engineGoesOn ? 0 : 1);
    };
    EXPECT_EXIT(fill(), testing::ExitedWithCode(0), "");
}

} // namespace
} // namespace pinion::test
