#pragma once

namespace pinion {

/// Where a world keeps its nodes and components, as offsets in bytes, for scripts' native code to reach them by itself.
struct StateLayout {
    /// A std::vector begins with the address of its first item, and then comes that of its end.
    static constexpr int kVectorEnd = sizeof(void*);

    /// Vectors in a World: of NodePose by a node's index, and of pointers by a type's slot.
    static const int kPoses;
    static const int kStores;
    static const int kServices;
    /// In a ComponentStore: the address of its components, and the vectors behind First and Next.
    static const int kComponents;
    static const int kFirstComponents;
    static const int kNextComponents;
};

} // namespace pinion
