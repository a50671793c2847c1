#include "world/node_path_index.h"

#include "world/node_fields.h"

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace pinion::test {
namespace {

TEST(NodeIndex, GivesTheAnswersOfAWalkWhileNodesChange) {
    const Registry registry;
    World world(registry);
    std::mt19937 random(7);
    const auto anyName = [&] { return fmt::format("N{}", random() % 150); };
    std::vector<NodeId> nodes;
    // Most are at the top, so that walks are long and names repeat.
    const auto anyParent = [&] {
        const NodeId node =
            nodes.empty() || random() % 3 != 0 ? NodeId{} : nodes[random() % std::min<size_t>(nodes.size(), 4)];
        return world.Alive(node) ? node : NodeId{};
    };
    while (nodes.size() < 300) nodes.push_back(world.CreateNode(Name(anyName()), anyParent()));

    const NodeIndexScope indexed(world);
    for (int round = 0; round < 60; round++) {
        for (int i = 0; i < 600; i++) {
            const NodeId from = anyParent();
            const std::string path = std::array{"", "/", "../"}[random() % 3] + anyName();
            ASSERT_EQ(FindNode(world, from, path), world.Find(from, path)) << path;
        }
        const NodeId node = nodes[4 + random() % (nodes.size() - 4)];
        if (!world.Alive(node)) continue;
        if (round % 4 == 0) NodeFields{{node}}.SetName(world, Name(anyName()));
        if (round % 4 == 1) world.SetParent(node, anyParent(), false);
        if (round % 4 == 2) world.Destroy(node);
        if (round % 4 == 3) nodes.push_back(world.CreateNode(Name(anyName()), anyParent()));
    }
}

} // namespace
} // namespace pinion::test
