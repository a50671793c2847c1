#include "sim/data_check.h"

#include "content/aseprite/sprite_sheet.h"
#include "content/data_tree.h"
#include "content/xml_reading.h"
#include "core/text.h"
#include "reflect/registry.h"

#include <algorithm>

namespace pinion {
namespace {

// A dialogue tree may have elements called Node too, but they hold no components.
bool HoldsSceneNode(const DataNode& element, const Registry& registry) {
    const bool isNode = EqualsIgnoreCase(element.name, "Node");
    return std::any_of(element.children.begin(), element.children.end(), [&](const DataNode& child) {
        return (isNode && registry.FindComponent(child.name) != nullptr) || HoldsSceneNode(child, registry);
    });
}

// Its items may share a name, which the keys of a data file may not.
bool IsExportedSheet(const Library& library, const std::string& path) {
    Diagnostics ignored;
    Library apart(library.Files(), library.Types(), ignored);
    return aseprite::IsSpriteSheet(path) && apart.TryGet(path, &aseprite::LoadSpriteSheet) != nullptr;
}

} // namespace

void CheckDataFile(const Library& library, const std::string& path, Diagnostics& diagnostics) {
    // A library of its own, so that nothing is kept and its errors can be turned into warnings.
    Diagnostics problems;
    Library apart(library.Files(), library.Types(), problems);
    ReadOrReport(problems, {Name(path)}, [&] {
        const std::shared_ptr<const DataNode> root = LoadData(apart, path);
        if (root->form != DataNode::Form::Element || !HoldsSceneNode(*root, library.Types())) return;
        FailAt(root->position, "<{}> makes this a data file; the root of a scene is <Scene>, and of a prefab <Prefab>",
               root->name);
    });
    if (problems.HasErrors() && IsExportedSheet(library, path)) return;
    for (const Diagnostic& problem : problems.All()) diagnostics.Warning(problem.position, problem.message);
}

} // namespace pinion
