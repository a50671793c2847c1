#pragma once

#include "content/library.h"
#include "support/errors.h"
#include "support/temp_folder.h"

#include <gmock/gmock.h>

namespace pinion::test {

/// Has `Box` (several, with a field of every kind), `Motor` (one to a node) and an open `Script`.
const Registry& ContentTestTypes();

/// An empty project and its Library.
class ContentTest : public testing::Test {
protected:
    std::shared_ptr<const Prefab> Scene(std::string_view nodes);
    void WritePrefab(std::string_view path, std::string_view node) const;
    /// All that is reported for a scene of these nodes, which must be refused. They start on line 1.
    std::string SceneErrors(std::string_view nodes);

    TempFolder folder;
    Diagnostics diagnostics;
    Library library{Folder(folder.Path()), ContentTestTypes(), diagnostics};
};

/// A line for each node, with its components and the fields that were set: `/A/B Box(Size=1 2)`.
std::string Outline(const Prefab& prefab);

} // namespace pinion::test
