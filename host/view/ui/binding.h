#pragma once

#include "core/function_ref.h"
#include "reflect/registry.h"

#include <optional>

// A binding names a field: `Player/Health.Hp`, `Inventory.Items[key]`, `time.Now:0.0`. It is looked up, never run.
namespace pinion {

struct Binding {
    /// The node may be missing without a warning: the binding starts with `?`.
    bool optional = false;
    /// Empty for the widget's own node and those above it.
    std::string_view path;
    /// A script class, a component, `Node`, a service or a global of the scripts.
    std::string_view owner;
    /// Empty for a global itself.
    std::string_view field;
    /// An entry of a map or an array, or X or Y.
    std::string_view key;
    /// Such as `00` or `0.00`.
    std::string_view format;
};

/// With or without its braces. Gives nothing for text that does not have the form of a binding.
std::optional<Binding> ParseBinding(std::string_view text);

/// Splits a widget's text. `visit(piece, isBraced)` gets plain pieces, with `{{` and `}}` made single, and each
/// piece in braces together with them.
template <class Visit> void SplitBindings(std::string_view text, Visit visit) {
    while (!text.empty()) {
        const bool doubled = text.starts_with("{{") || text.starts_with("}}");
        const size_t next = text.find_first_of("{}", 1);
        const bool braced = !doubled && text[0] == '{' && next != std::string_view::npos && text[next] == '}';
        const size_t size = doubled ? 1 : std::min(next, text.size()) + (braced ? 1 : 0);
        visit(text.substr(0, size), braced);
        text.remove_prefix(doubled ? 2 : size);
    }
}

/// Replaces `shown` with the text, each binding giving way to its value, or to nothing when that is not there.
void FillBindings(World& world, NodeId from, std::string_view text, std::string& shown);
/// The same at the end of `shown`, except that all but the values goes through `appendOwn`.
void AppendBindings(World& world, NodeId from, std::string_view text, std::string& shown,
                    FunctionRef<void(std::string_view)> appendOwn);
std::optional<float> BoundNumber(World& world, NodeId from, std::string_view binding);

void ReportBindingSyntax(std::string_view binding, SourcePosition position, Diagnostics& diagnostics);
void CheckBindingSyntax(std::string_view text, SourcePosition position, Diagnostics& diagnostics);
/// Reports the bindings that lead nowhere to World::diagnostics, once for each text. Every frame does this; call it
/// after loading a scene to check it without playing.
void CheckBindings(World& world);

} // namespace pinion
