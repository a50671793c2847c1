#pragma once

#include <concepts>
#include <string_view>

namespace pinion {

/// A sentence for the reference, completion and the inspector. It views its text. A build with PINION_NO_DOCS keeps
/// none, so the compiler drops the literal.
class DocText {
public:
    DocText() = default;
    template <std::convertible_to<std::string_view> Text>
    [[gnu::always_inline]] DocText([[maybe_unused]] const Text& text) { // NOLINT(google-explicit-constructor)
#ifndef PINION_NO_DOCS
        text_ = text;
#endif
    }

#ifdef PINION_NO_DOCS
    std::string_view View() const { return {}; }
#else
    std::string_view View() const { return text_; }

private:
    std::string_view text_;
#endif
};

} // namespace pinion
