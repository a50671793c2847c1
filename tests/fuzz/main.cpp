// The libFuzzer program. libFuzzer leaves flags with two dashes to us:
//   --list                          names the targets
//   --target=NAME                   chooses one
//   --target=NAME --prepare=FOLDER  writes its seeds and its dictionary there
#include "core/files.h"
#include "core/random.h"
#include "fuzz/fuzz_target.h"
#include "fuzz/seeds.h"

#include <fmt/core.h>

#include <cstring>

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t maxSize);

namespace pinion::fuzz {
namespace {

std::unique_ptr<Target> chosenTarget;

void Prepare(std::string_view folder) {
    const std::vector<std::string> seeds = chosenTarget->Seeds();
    for (size_t i = 0; i < seeds.size(); i++) WriteFileAtomically(fmt::format("{}/corpus/seed{}", folder, i), seeds[i]);
    WriteFileAtomically(fmt::format("{}/dictionary", folder), Dictionary(seeds));
}

struct Span {
    size_t begin = 0;
    size_t size = 0;
};

// Each stretch from `open` to the next `close`, with both.
std::vector<Span> SpansOf(std::string_view text, std::string_view open, std::string_view close) {
    std::vector<Span> spans;
    for (size_t at = text.find(open); at != std::string_view::npos; at = text.find(open, at + 1)) {
        const size_t end = text.find(close, at + open.size());
        if (end != std::string_view::npos) spans.push_back({at, end + close.size() - at});
    }
    return spans;
}

// Random bytes seldom leave XML well-formed. This changes a value, or moves a tag, so what lies past the parser is
// tried.
void MutateXml(std::string& text, Random& random) {
    const auto pick = [&](const auto& items) { return items[random.Next() % items.size()]; };
    const std::vector<Span> values = SpansOf(text, "=\"", "\"");
    std::vector<Span> tags = SpansOf(text, "<", ">");
    std::erase_if(tags, [&](Span tag) { return text[tag.begin + tag.size - 2] != '/'; });
    const auto choice = random.Next() % 8;
    if (choice < 2 && !tags.empty()) {
        // Kept from one input to the next, so that tags travel between files.
        static std::string carried;
        const Span tag = pick(tags);
        std::string taken = text.substr(tag.begin, tag.size);
        text.replace(tag.begin, choice == 0 ? 0 : tag.size, carried);
        carried = std::move(taken);
    } else if (!values.empty()) {
        const Span value = pick(values);
        const Span source = choice == 2 ? pick(values) : value;
        std::string changed = choice > 4 ? pick(EdgeValues()) : text.substr(source.begin + 2, source.size - 3);
        if (choice == 3 || choice == 4) {
            const size_t size = changed.size();
            changed.resize(size + 16);
            changed.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(changed.data()), size, changed.size()));
        }
        text.replace(value.begin + 2, value.size - 3, changed);
    }
}

} // namespace
} // namespace pinion::fuzz

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it so
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    namespace fuzz = pinion::fuzz;
    for (const std::string_view argument : std::vector<std::string_view>(*arguments, *arguments + *count)) {
        const std::string_view value = argument.substr(argument.find('=') + 1);
        if (argument.starts_with("--target=")) {
            fuzz::chosenTarget = fuzz::MakeTarget(value);
        } else if (argument == "--list") {
            for (const std::string& name : fuzz::TargetNames()) fmt::print("{}\n", name);
            std::exit(0);
        } else if (argument.starts_with("--prepare=") && fuzz::chosenTarget != nullptr) {
            fuzz::Prepare(value);
            std::exit(0);
        }
    }
    if (fuzz::chosenTarget != nullptr) return 0;
    fmt::print(stderr, "Give --target=NAME, with a name from --list.\n");
    std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    pinion::fuzz::TryInput(*pinion::fuzz::chosenTarget, {reinterpret_cast<const char*>(data), size});
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t maxSize, unsigned seed) {
    if (!pinion::fuzz::chosenTarget->IsXml() || seed % 5 == 0) return LLVMFuzzerMutate(data, size, maxSize);
    std::string text(reinterpret_cast<const char*>(data), size);
    pinion::Random random(seed);
    pinion::fuzz::MutateXml(text, random);
    return text.copy(reinterpret_cast<char*>(data), maxSize);
}
