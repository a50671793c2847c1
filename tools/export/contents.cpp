#include "export/contents.h"

#include "core/diagnostics.h"
#include "core/file_descriptor.h"
#include "core/files.h"

#include <fcntl.h>
#include <sys/sendfile.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

namespace pinion::shipping {
namespace {

// std::filesystem::copy_file reports a full disk as an input/output error.
void CopyBytes(const std::filesystem::path& source, const std::filesystem::path& target) {
    const FileDescriptor from(open(source.c_str(), O_RDONLY | O_CLOEXEC));
    if (from.Number() < 0) Fail("cannot read '{}': {}", source.string(), std::strerror(errno));
    const FileDescriptor to(open(target.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644));
    constexpr size_t kBytesAtOnce = size_t{16} << 20U;
    while (const ssize_t count = to.Number() < 0 ? -1 : sendfile(to.Number(), from.Number(), nullptr, kBytesAtOnce)) {
        if (count < 0 && errno != EINTR)
            Fail("cannot copy '{}' into the export: {}", source.string(), std::strerror(errno));
    }
}

} // namespace

uintmax_t WriteItem(const std::filesystem::path& root, const std::string& path, const Item& item) {
    namespace fs = std::filesystem;
    const fs::path file = root / path;
    fs::create_directories(file.parent_path());
    item.source.empty() ? WriteFileAtomically(file, item.bytes) : CopyBytes(item.source, file);
    // A disk without permissions, such as a FAT stick, may refuse.
    std::error_code ignored;
    fs::permissions(file, static_cast<fs::perms>(item.executable ? 0755 : 0644), ignored);
    SyncFile(file);
    return fs::file_size(file);
}

void SyncFile(const std::filesystem::path& file) {
    const FileDescriptor opened(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    if (opened.Number() < 0 || fsync(opened.Number()) != 0)
        Fail("cannot write '{}': {}", file.string(), std::strerror(errno));
}

} // namespace pinion::shipping
