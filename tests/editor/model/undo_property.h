#pragma once

#include "editor/model/editing.h"

namespace pinion::editor {

/// Runs commands, of which any may be refused, and expects each that changed the file to be one step that is undone and
/// redone byte for byte. Gives the number of steps. No refusal may match `faults`.
inline size_t ExpectEveryStepUndone(EditedFile& file, int commands, FunctionRef<void()> runOne,
                                    const char* faults = "two edits|malformed|has errors") {
    const bool wasModified = file.Modified();
    std::vector states = {file.Xml().Bytes()};
    for (int i = 0; i < commands; i++) {
        const std::string refusal = test::ErrorOf([&] { runOne(); });
        EXPECT_THAT(refusal, testing::Not(testing::ContainsRegex(faults)));
        if (refusal != "no error") {
            EXPECT_EQ(file.Xml().Bytes(), states.back()) << refusal;
        }
        if (file.Xml().Bytes() != states.back()) states.push_back(file.Xml().Bytes());
    }
    for (size_t i = states.size() - 1; i > 0; i--) {
        EXPECT_TRUE(file.Undo());
        EXPECT_EQ(file.Xml().Bytes(), states[i - 1]);
    }
    EXPECT_FALSE(file.Undo());
    EXPECT_EQ(file.Modified(), wasModified);
    for (size_t i = 1; i < states.size(); i++) {
        EXPECT_TRUE(file.Redo());
        EXPECT_EQ(file.Xml().Bytes(), states[i]);
    }
    EXPECT_FALSE(file.Redo());
    return states.size() - 1;
}

inline std::string WithWindowsLineEnds(std::string_view text) {
    std::string result;
    for (const char c : text) result.append(c == '\n' ? "\r" : "").append(1, c);
    return result;
}

} // namespace pinion::editor
