#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace pinion::fuzz {

/// One of our readers, and what uses its result.
class Target {
public:
    virtual ~Target() = default;

    /// Inputs to start from, gathered from the repository's own files.
    virtual std::vector<std::string> Seeds() = 0;
    /// A refusal is a pinion::Error or a diagnostic. Any other exception is a fault, as is a crash.
    virtual void Read(std::string_view input) = 0;
    /// Whether inputs are XML, and so are best changed one value or one element at a time.
    virtual bool IsXml() const { return true; }
};

/// As tools/fuzz takes them.
std::vector<std::string> TargetNames();
/// Null for an unknown name.
std::unique_ptr<Target> MakeTarget(std::string_view name);
/// False if the target refused the input by throwing.
bool TryInput(Target& target, std::string_view input);

/// For what must hold whatever the input. Throws an exception that is no pinion::Error.
void Require(bool holds, std::string_view what);

std::unique_ptr<Target> MakeAsepriteTarget();
std::unique_ptr<Target> MakeSheetsTarget();
std::unique_ptr<Target> MakeSoundsTarget();
std::unique_ptr<Target> MakeTokensTarget();
std::unique_ptr<Target> MakeScenesTarget();
std::unique_ptr<Target> MakeMapsTarget();
std::unique_ptr<Target> MakeLdtkTarget();
std::unique_ptr<Target> MakeTiledJsonTarget();
std::unique_ptr<Target> MakeWorldsTarget();
std::unique_ptr<Target> MakeTiledProjectsTarget();
std::unique_ptr<Target> MakeClipsTarget();
std::unique_ptr<Target> MakeBindingsTarget();
std::unique_ptr<Target> MakeSavesTarget();
std::unique_ptr<Target> MakeReplaysTarget();
std::unique_ptr<Target> MakeMigrationsTarget();
std::unique_ptr<Target> MakePacketsTarget();

} // namespace pinion::fuzz
