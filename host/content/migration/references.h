#pragma once

#include "content/migration/steps.h"

// Text that names a member. Each function gives the text after one change, and leaves all else in it as it was.
// It throws an Error, with no position, when the change takes away what the text names.
namespace pinion::migration {

bool IsNameCharacter(char c);

/// Whom a bare name means in a binding or a Tiled property, where it can be a script's or a component's.
Owner OwnerMeant(const Registry& types, const Change& change, std::string_view owner, std::string_view member);
/// Change::Follow for a member that something still uses.
Member FollowUsed(const Change& change, const Member& member);

/// A clip's or a tween's `Collider2D[1].Size.X` or `Script:Health.Glow`.
std::string MigrateFieldPath(const Registry& types, const Change& change, std::string_view path);
/// A clip's `Hitbox2D.Pulse`.
std::string MigrateCall(const Change& change, std::string_view method);
/// A Bar's `Player/Health.Hp`, with or without braces.
std::string MigrateBinding(const Registry& types, const Change& change, std::string_view binding);
/// A widget's text, of which only the bindings change.
std::string MigrateText(const Registry& types, const Change& change, std::string_view text);
/// The value of a field, which changes only if the engine reads bindings or a signal from that field.
std::string MigrateValue(const Registry& types, Changes remaining, const Member& field, std::string_view value);

} // namespace pinion::migration
