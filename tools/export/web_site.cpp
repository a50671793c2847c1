// tools/web/page/download.js reads what this writes. A name or an address holds a checksum of its bytes wherever a
// browser's cache could otherwise mix two uploads.
#include "export/web_site.h"

#include "content/xml_writer.h"
#include "core/diagnostics.h"
#include "core/encoding.h"
#include "core/files.h"
#include "platform/icon.h"

#include <nlohmann/json.hpp>
#include <zlib.h>

namespace pinion::shipping {
namespace {

// Some hosts take no file past 25 MB, and itch.io no more than 1,000 files.
constexpr size_t kBytesInAPart = 20'000'000;
// A browser holds them all in one array.
constexpr size_t kMostWebMegabytes = 1000;

std::string ChecksumOf(std::string_view bytes) {
    return fmt::format("{:08x}", crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

// Hosts compress only the kinds of file that they know. The quickest level, as most of a game is compressed already.
std::string Deflated(std::string_view bytes) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                  static_cast<uLong>(bytes.size()), Z_BEST_SPEED) != Z_OK) {
        throw std::bad_alloc();
    }
    packed.resize(size);
    return packed;
}

void PackFiles(const Contents& files, nlohmann::json& site, const std::function<void(const Contents&)>& write) {
    std::string waiting;
    const auto writePart = [&] {
        std::string packed = Deflated(std::string_view(waiting).substr(0, kBytesInAPart));
        waiting.erase(0, kBytesInAPart);
        const std::string path = fmt::format("data/{}-{}.data", site["parts"].size() + 1, ChecksumOf(packed));
        site["parts"].push_back({{"url", path}, {"size", packed.size()}});
        write({{path, {.bytes = std::move(packed)}}});
    };
    size_t total = 0;
    for (const auto& [path, item] : files) {
        const std::string bytes = BytesForWeb(item.source.empty() ? item.bytes : ReadFile(item.source.string()));
        total += bytes.size();
        if (total > kMostWebMegabytes * 1'000'000)
            Fail("a game for the web holds at most {} MB, and '{}' takes this one past that", kMostWebMegabytes, path);
        site["files"].push_back(nlohmann::json::array({path, bytes.size()}));
        for (waiting += bytes; waiting.size() > kBytesInAPart;) writePart();
    }
    writePart();
}

// With no `<` in it, nothing can end the element that holds it.
std::string JsonInPage(const nlohmann::json& value) {
    std::string text;
    for (const char c : value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace))
        text += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
    return text;
}

} // namespace

std::string BytesForWeb(std::string bytes) {
    try {
        const DecodedText decoded = DecodeText(bytes, {});
        // The mark overrules what an XML declaration says.
        if (decoded.encoding.name != "UTF-8") return EncodeText(decoded.text, {.byteOrderMark = true});
    } catch (const Error&) {
        // It is not text.
    }
    return bytes;
}

void WriteWebSite(const std::filesystem::path& kit, const Contents& files, const WebSiteOptions& options,
                  const std::function<void(const Contents&)>& write) {
    nlohmann::json site = {{"developing", options.developing}};
    if (!options.scene.empty()) site["scene"] = options.scene;
    // As text, since JavaScript's numbers have only 53 bits.
    if (options.seed) site["seed"] = std::to_string(*options.seed);
    if (!options.script.empty()) site["client"] = options.script;
    PackFiles(files, site, write);

    const Folder folder(kit.string());
    const std::string player = options.developing ? "development/pinion" : "pinion";
    const std::string engine = folder.Read(player + ".wasm");
    std::string code = engine + folder.Read(player + ".js");
    std::vector<std::string> pageFiles = folder.List();
    std::erase_if(pageFiles, [](const std::string& path) { return !path.starts_with("page/"); });
    for (const std::string& path : pageFiles) code += folder.Read(path);
    const std::string version = ChecksumOf(code);
    site["script"] = "pinion.js?" + version;
    site["engine"] = {{"url", "pinion.wasm?" + version}, {"size", engine.size()}};

    Contents contents = {{"pinion.js", {kit / (player + ".js")}}, {"pinion.wasm", {kit / (player + ".wasm")}}};
    for (const std::string& path : pageFiles)
        contents[fmt::format("page/{}{}", version, path.substr(path.find('/')))] = {kit / path};
    constexpr int kIconSide = 64;
    if (!options.icon.empty())
        contents["icon.png"].bytes = EncodePng(IconOfSize(DecodePicture(options.icon), kIconSide));
    contents["index.html"].bytes =
        fmt::format(fmt::runtime(folder.Read("index.html")), fmt::arg("name", EscapeXml(options.name)),
                    fmt::arg("icon", options.icon.empty() ? "data:," : "icon.png"), fmt::arg("page", "page/" + version),
                    fmt::arg("site", JsonInPage(site)));
    write(contents);
}

} // namespace pinion::shipping
