#pragma once

#include <map>
#include <string>

namespace pinion {

/// Each "did you mean" for a missing file lists the project and compares every path. While one of these exists, this
/// thread's MissingFileMessage does that for the first few paths only, and once for each.
class FewFileHints {
public:
    FewFileHints();
    ~FewFileHints();
    FewFileHints(const FewFileHints&) = delete;
    FewFileHints& operator=(const FewFileHints&) = delete;

    /// By path.
    std::map<std::string, std::string, std::less<>> hints;

private:
    FewFileHints* outer_;
};

} // namespace pinion
