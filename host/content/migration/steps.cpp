#include "content/migration/steps.h"

#include "content/xml_reading.h"
#include "core/text.h"

#include <algorithm>

namespace pinion::migration {
namespace {

Steps ReadStepsFile(AssetLoad& load) { return ReadSteps(XmlDocument(load.Read(kStepsFile), Name(kStepsFile)).Root()); }

std::shared_ptr<const Steps> StepsIfAny(Library& library, bool fileExists) {
    static const auto none = std::make_shared<const Steps>();
    return fileExists ? library.Get(kStepsFile, &ReadStepsFile) : none;
}

} // namespace

bool Owner::Is(const Owner& other) const { return isScript == other.isScript && EqualsIgnoreCase(name, other.name); }

std::optional<Member> Change::Follow(Member member) const {
    if (!member.owner.Is(subject.owner)) return member;
    if (kind == Kind::RenameOwner) member.owner.name = to;
    if (kind == Kind::RenameMember && EqualsIgnoreCase(member.name, subject.name)) member.name = to;
    if (kind != Kind::ReplaceComponent) return member;

    member.owner = {true, to};
    const auto movesIt = [&](const FieldMove& move) { return EqualsIgnoreCase(move.from, member.name); };
    for (const ActionMove& action : actions) {
        if (std::ranges::any_of(action.bindings, movesIt)) return {};
    }
    if (const auto move = std::ranges::find_if(fields, movesIt); move != fields.end()) {
        if (move->to.empty()) return {};
        member.name = move->to;
    }
    return member;
}

std::string Change::Describe() const {
    const std::string& owner = subject.owner.name;
    const std::string what = owner.empty() || subject.name.empty() ? owner + subject.name : owner + '.' + subject.name;
    if (kind == Kind::PinDefault) return fmt::format("step {} pins {}", step, what);
    if (kind == Kind::ReplaceComponent) return fmt::format("step {} replaces {} by the script {}", step, what, to);
    return fmt::format("step {} renames {} to {}", step, what, to);
}

std::optional<Member> Follow(Changes changes, Member member) {
    for (const Change& change : changes) {
        std::optional<Member> next = change.Follow(std::move(member));
        if (!next) return {};
        member = std::move(*next);
    }
    return member;
}

Owner FollowBack(Changes changes, Owner owner) {
    for (auto change = changes.rbegin(); change != changes.rend(); ++change) {
        const bool replaces = change->kind == Change::Kind::ReplaceComponent;
        if (!replaces && change->kind != Change::Kind::RenameOwner) continue;
        if (owner.Is({replaces || change->subject.owner.isScript, change->to})) owner = change->subject.owner;
    }
    return owner;
}

Changes Steps::After(int number) const {
    return {std::ranges::upper_bound(changes, number, {}, &Change::step), changes.end()};
}

std::shared_ptr<const Steps> ProjectSteps(Library& library) {
    return StepsIfAny(library, library.Files().Exists(kStepsFile));
}

std::shared_ptr<const Steps> ProjectSteps(AssetLoad& load) { return StepsIfAny(load.library, load.Exists(kStepsFile)); }

const Steps& FormatSteps() {
    // Whoever raises kFormatVersion adds the <Step> of that number here.
    constexpr std::string_view kHistory = R"(<Migrations Version="1"></Migrations>)";
    static const Steps steps = ReadSteps(XmlDocument(kHistory, Name("the format's history")).Root(), 1);
    return steps;
}

} // namespace pinion::migration
