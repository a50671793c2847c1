#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace pinion::script::jit {

/// Pages of machine code, which are never writable and executable at once. They last as long as this does.
class CodeMemory {
public:
    CodeMemory() = default;
    ~CodeMemory();
    CodeMemory(const CodeMemory&) = delete;
    CodeMemory& operator=(const CodeMemory&) = delete;

    /// The code must not depend on where it lies. Null when the system refuses executable memory.
    void* Add(std::span<const uint8_t> code);

private:
    std::vector<std::span<uint8_t>> blocks_;
    size_t used_ = 0;
};

} // namespace pinion::script::jit
