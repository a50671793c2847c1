#include "gameplay/crowd/separation2d.h"

#include "gameplay/crowd/crowd_index.h"
#include "gameplay/crowd/separation_system.h"
#include "reflect/describer.h"
#include "world/world.h"

namespace pinion {

void Separation2D::Changed(World& world) const { world.Resource<CrowdIndex>().NoteEdit(node); }

void Separation2D::ActiveChanged() {
    Push = heading = {};
    Contacts = 0;
    started = false;
}

void Separation2D::Describe(Describer<Separation2D>& d) {
    using S = Separation2D;
    constexpr float kLargestRadius = 1e4F;
    d.Named("Separation2D", "Keeps its node apart from the others that have one, and lets `crowd` find it.");
    d.Authored("Radius", &S::Radius, "The circle that it keeps free, in metres, before the node's x scale.")
        .Range(0, kLargestRadius);
    d.Authored("Offset", &S::Offset, "The circle's centre, in the node's space.")
        .Range(-kLargestRadius, kLargestRadius);
    d.Authored("Weight", &S::Weight, "Of two that overlap, the lighter gives way more, in proportion.")
        .Range(1e-3F, 1e6F);
    d.Authored("Strength", &S::Strength, "The factor on its pushes. A low one makes a soft crowd.").Range(0, 1);
    d.Authored("Layer", &S::Layer, "The layers of the crowd that it is on, as a bit set.");
    d.Authored("Mask", &S::Mask, "The layers of the crowd that push it. With 0, it only pushes.");
    d.Authored("WallMask", &S::WallMask,
               "The layers of the colliders and tiles that stop a push. A Motion2D goes by its own colliders.");
    d.ReadOnly("Push", &S::Push, "How far its neighbours pushed it in the last step, before any wall stopped that.");
    d.ReadOnly("Contacts", &S::Contacts,
               "How many members it overlapped then, of those that it pushes or gives way to.");
    d.Hidden("settled", &S::settled);
    d.Hidden("heading", &S::heading);
    d.Hidden("load", &S::load);
    d.Hidden("started", &S::started);
    d.OnAdded<&S::Changed>();
    d.OnChanged<&S::Changed>();
    d.OnActiveChanged<&S::ActiveChanged>();
    d.OnRemoved<&S::Changed>();
    d.System(Phase::Motion, SeparateCrowd);
}

} // namespace pinion
