#include "content/migration/references.h"

#include "core/text.h"

namespace pinion::migration {
namespace {

constexpr std::string_view kClipScriptPrefix = "Script:";

std::string_view TakeMemberName(std::string_view& text) {
    size_t size = 0;
    while (size < text.size() && IsNameCharacter(text[size])) size++;
    const std::string_view name = text.substr(0, size);
    text.remove_prefix(size);
    return name;
}

// `Owner[1].Member` and whatever follows it.
struct ClipPath {
    std::string_view owner;
    std::string_view ordinal;
    std::string_view member;
    std::string_view rest;
};

std::optional<ClipPath> SplitClipPath(std::string_view path) {
    const size_t dot = path.find('.');
    if (dot == std::string_view::npos) return {};
    const std::string_view first = Trim(path.substr(0, dot));
    const size_t bracket = std::min(first.find('['), first.size());
    ClipPath parts{first.substr(0, bracket), first.substr(bracket), {}, Trim(path.substr(dot + 1))};
    parts.member = TakeMemberName(parts.rest);
    return parts;
}

void RefuseOrdinal(const Change& change, const ClipPath& path) {
    if (path.ordinal.empty() || path.ordinal == "[0]") return;
    Fail("{}, and a clip cannot name a node's second script; move that {} to a child node", change.Describe(),
         path.owner);
}

} // namespace

bool IsNameCharacter(char c) { return c == '_' || (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'); }

Owner OwnerMeant(const Registry& types, const Change& change, std::string_view owner, std::string_view member) {
    const Description* type = types.FindComponent(owner);
    const bool componentHasIt = type != nullptr && type->FindField(member) != nullptr;
    const bool named = EqualsIgnoreCase(change.subject.name, member);
    return {change.subject.owner.isScript && (named || !componentHasIt), std::string(owner)};
}

Member FollowUsed(const Change& change, const Member& member) {
    std::optional<Member> after = change.Follow(member);
    if (!after) {
        Fail("{} and does not keep {}, which is used here; remove this use, or move the field with a <Field>",
             change.Describe(), member.name);
    }
    return std::move(*after);
}

std::string MigrateFieldPath(const Registry& types, const Change& change, std::string_view path) {
    std::optional<ClipPath> parts = SplitClipPath(path);
    if (!parts) return std::string(path);
    const bool prefixed = parts->owner.starts_with(kClipScriptPrefix);
    if (prefixed) parts->owner.remove_prefix(kClipScriptPrefix.size());
    const bool isScript = prefixed || (change.subject.owner.isScript && types.FindComponent(parts->owner) == nullptr);
    const Member before{{isScript, std::string(parts->owner)}, std::string(parts->member)};
    if (!before.owner.Is(change.subject.owner)) return std::string(path);
    const Member after = FollowUsed(change, before);
    if (after.owner.isScript) RefuseOrdinal(change, *parts);
    const bool needsPrefix = after.owner.isScript && (prefixed || types.FindComponent(after.owner.name) != nullptr);
    return fmt::format("{}{}{}.{}{}", needsPrefix ? kClipScriptPrefix : "", after.owner.name,
                       after.owner.isScript ? "" : parts->ordinal, after.name, parts->rest);
}

std::string MigrateCall(const Change& change, std::string_view method) {
    const std::optional<ClipPath> parts = SplitClipPath(method);
    if (!parts || !change.subject.owner.Is({false, std::string(parts->owner)})) return std::string(method);
    if (change.kind == Change::Kind::RenameOwner)
        return fmt::format("{}{}.{}", change.to, parts->ordinal, parts->member);
    if (change.kind != Change::Kind::ReplaceComponent) return std::string(method);
    RefuseOrdinal(change, *parts);
    return fmt::format("{}{}", kClipScriptPrefix, parts->member);
}

std::string MigrateBinding(const Registry& types, const Change& change, std::string_view binding) {
    // The node's path ends at the last slash before any key.
    const size_t slash = binding.substr(0, binding.find('[')).find_last_of("/\\");
    const size_t start = slash != std::string_view::npos ? slash + 1 : binding.find_first_not_of("{? \t\n");
    if (start == std::string_view::npos) return std::string(binding);
    std::string_view rest = binding.substr(start);
    const std::string_view owner = TakeMemberName(rest);
    if (owner.empty() || !rest.starts_with('.')) return std::string(binding);
    rest.remove_prefix(1);
    const std::string_view member = TakeMemberName(rest);
    const Member after = FollowUsed(change, {OwnerMeant(types, change, owner, member), std::string(member)});
    return fmt::format("{}{}.{}{}", binding.substr(0, start), after.owner.name, after.name, rest);
}

std::string MigrateText(const Registry& types, const Change& change, std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const bool doubled = text.starts_with("{{") || text.starts_with("}}");
        const size_t next = text.find_first_of("{}", 1);
        const bool braced = !doubled && text[0] == '{' && next != std::string_view::npos && text[next] == '}';
        const std::string_view piece = text.substr(0, doubled ? 2 : braced ? next + 1 : next);
        result += braced ? MigrateBinding(types, change, piece) : std::string(piece);
        text.remove_prefix(piece.size());
    }
    return result;
}

std::string MigrateValue(const Registry& types, Changes remaining, const Member& field, std::string_view value) {
    const std::optional<Member> now =
        value.find('.') != std::string_view::npos ? Follow(remaining, field) : std::nullopt;
    if (!now || now->owner.isScript) return std::string(value);
    const std::string name = ToLower(now->owner.name + '.' + now->name);
    if (HasWord("bar.bindvalue bar.bindmax signalconnection.signal", name))
        return MigrateBinding(types, remaining.front(), value);
    if (HasWord("label.text button.text slider.text toggle.text", name))
        return MigrateText(types, remaining.front(), value);
    return std::string(value);
}

} // namespace pinion::migration
