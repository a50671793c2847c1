#include "project/archive.h"

#include "core/diagnostics.h"
#include "core/files.h"
#include "core/unicode.h"

#include <zip.h>

#include <memory>

namespace pinion::project {
namespace {

constexpr zip_int64_t kMostArchivedFiles = 20'000;

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using OpenZip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

ZipSource SourceOfBytes(std::string_view bytes) {
    return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
}

OpenZip OpenSource(const ZipSource& source, int flags) {
    OpenZip zip(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
    if (zip == nullptr) Fail("it is not a pack, or it is damaged");
    // The archive has taken over our reference.
    zip_source_keep(source.get());
    return zip;
}

// Reading on to the end is what checks the CRC. The stated size is not trusted.
std::string ReadZipEntry(zip_t* zip, zip_uint64_t index, size_t room) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip, index, 0), zip_fclose);
    if (file == nullptr) Fail("it is damaged: {}", zip_strerror(zip));
    std::string bytes;
    std::string block(size_t{1} << 16U, '\0');
    while (const zip_int64_t count = zip_fread(file.get(), block.data(), block.size())) {
        if (count < 0) Fail("it is damaged: {}", zip_file_strerror(file.get()));
        bytes.append(block, 0, static_cast<size_t>(count));
        if (bytes.size() > room) Fail("it holds more than the limit of {} MB", kMaxFileSize >> 20U);
    }
    return bytes;
}

} // namespace

std::string ZipArchive(const Archive& archive) {
    if (std::ssize(archive) > kMostArchivedFiles) Fail("a pack cannot hold more than {} files", kMostArchivedFiles);
    const ZipSource output = SourceOfBytes({});
    OpenZip zip = OpenSource(output, ZIP_TRUNCATE);
    size_t total = 0;
    for (const auto& [path, bytes] : archive) {
        total += bytes.size();
        if (total > kMaxFileSize) Fail("a pack cannot hold more than {} MB", kMaxFileSize >> 20U);
        const ZipSource source = SourceOfBytes(bytes);
        const zip_int64_t index = zip_file_add(zip.get(), path.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
        if (index < 0) Fail("cannot pack '{}': {}", path, zip_strerror(zip.get()));
        zip_source_keep(source.get());
        constexpr zip_uint16_t kFirstOf1980 = 0x21;
        zip_file_set_dostime(zip.get(), static_cast<zip_uint64_t>(index), 0, kFirstOf1980, 0);
    }
    if (zip_close(zip.get()) != 0) Fail("cannot make the pack: {}", zip_strerror(zip.get()));
    [[maybe_unused]] const zip_t* freedByClosing = zip.release();

    zip_stat_t status;
    if (zip_source_stat(output.get(), &status) != 0 || zip_source_open(output.get()) != 0) Fail("cannot make the pack");
    std::string bytes(status.size, '\0');
    const zip_int64_t count = zip_source_read(output.get(), bytes.data(), bytes.size());
    zip_source_close(output.get());
    if (count != std::ssize(bytes)) Fail("cannot make the pack");
    return bytes;
}

Archive UnzipArchive(std::string_view bytes) {
    const ZipSource source = SourceOfBytes(bytes);
    const OpenZip zip = OpenSource(source, ZIP_RDONLY | ZIP_CHECKCONS);
    const zip_int64_t count = zip_get_num_entries(zip.get(), 0);
    if (count > kMostArchivedFiles) Fail("it holds more than the limit of {} files", kMostArchivedFiles);
    Archive archive;
    size_t room = kMaxFileSize;
    for (zip_uint64_t i = 0; i < static_cast<zip_uint64_t>(count); i++) {
        const char* name = zip_get_name(zip.get(), i, 0);
        std::string path = name != nullptr ? name : "";
        ComposeAccents(path);
        if (path.ends_with('/')) continue;
        if (path.empty() || NormalizePath(path) != path || IsScratchFile(path))
            Fail("it holds '{}', which is not a plain path", path);
        // Only bytes are taken, so a link in the archive never becomes one.
        room -= (archive[path] = ReadZipEntry(zip.get(), i, room)).size();
    }
    return archive;
}

} // namespace pinion::project
