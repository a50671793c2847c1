#pragma once

#include "world/frame_input.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace pinion {

/// The lines `Goal NAME`, `Scene FILE` and `Seed N` of an input file. Each may be missing.
struct InputHeading {
    std::string goal;
    std::string scene;
    std::optional<int64_t> seed;
};

/// Reads only those lines, so it needs no project. Throws an Error at the first of them that is wrong.
InputHeading ReadInputHeading(std::string_view bytes, Name file);

/// The file that `--input` names: lines of `STEP ACTION VALUE [PLAYER]`, in any order, with comments after `#`.
/// In place of an action, a line may set `input.Focused`, `input.LastDevice`, `input.GamepadKind` or
/// `input.MouseScreen`, and for a player `input.Joined` or `input.Connected`.
/// `input.Type "text"` and `input.Edit KEY` go to a text field.
class InputScript {
public:
    InputScript() = default;
    /// Takes the file's bytes, in any encoding. Throws an Error at the first line that is wrong.
    InputScript(std::string_view bytes, Name file, const std::vector<Name>& actions, int players = 1);

    /// Makes the changes that are due at this step, counted from 0. Keep one FrameInput from step to step, calling
    /// ClearEvents between them, so that a value holds until it is changed.
    void Apply(int64_t step, FrameInput& frame) const;
    /// One more than the step of its last change.
    int64_t Length() const { return changes_.empty() ? 0 : std::min<int64_t>(changes_.back().step, INT32_MAX) + 1; }

private:
    struct Focus {
        bool focused;
    };
    struct Joined {
        bool joined;
    };
    struct Connected {
        bool connected;
    };
    struct ActionValue {
        size_t action;
        float value;
    };
    struct Typed {
        std::string text;
    };
    struct Change {
        int64_t step;
        std::variant<ActionValue, Focus, InputDevice, GamepadKind, Vec2, Typed, Joined, Connected> to;
        int player = kEveryone;
    };

    /// `reading` follows the column that is being read.
    static Change ReadChange(std::span<const std::string_view> columns, size_t& reading,
                             const std::vector<Name>& actions, int players);
    static void ApplyToPlayer(const Change& change, FrameInput& frame);

    std::vector<Change> changes_;
};

} // namespace pinion
