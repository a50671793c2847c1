#include "gameplay/motion/mover.h"

namespace pinion {
namespace {

constexpr int kMostPushes = 4;
constexpr int kMostSearchHops = 256;
// A wedge that would shoot the body out more than this many times faster than it closes crushes it instead.
constexpr float kGreatestLeverage = 4;

// The nearest few surfaces. They are copied, because a provider's list lasts only until the next query.
class Surfaces {
public:
    explicit Surfaces(std::span<const BodyContact> contacts) {
        for (const BodyContact& contact : contacts) Add(contact);
    }
    bool Add(const BodyContact& contact) {
        if (count_ == items_.size()) return false;
        items_[count_++] = contact;
        return true;
    }
    std::span<const BodyContact> All() const { return {items_.data(), count_}; }

private:
    std::array<BodyContact, 12> items_;
    size_t count_ = 0;
};

// The shortest move that leaves `gap` to every surface. It lies on one of them, or where two meet.
std::optional<Vec2> ShortestPush(std::span<const BodyContact> surfaces, float gap, float slack) {
    std::optional<Vec2> best;
    float limit = kGreatestLeverage * std::max(gap - surfaces[0].gap, gap);
    const auto consider = [&](Vec2 push) {
        const auto isClear = [&](const BodyContact& s) { return s.gap + Dot(push, s.normal) >= gap - slack; };
        if (Length(push) > limit || !std::ranges::all_of(surfaces, isClear)) return;
        best = push;
        limit = Length(push);
    };
    consider({});
    for (size_t i = 0; i < surfaces.size(); i++) {
        const BodyContact& a = surfaces[i];
        consider(a.normal * (gap - a.gap));
        for (const BodyContact& b : surfaces.first(i)) {
            const float sine = Cross(a.normal, b.normal);
            if (std::abs(sine) < 1e-3F) continue;
            consider((Perpendicular(a.normal) * (gap - b.gap) - Perpendicular(b.normal) * (gap - a.gap)) / sine);
        }
    }
    return best;
}

} // namespace

// The push is itself cast, since a blind one often ends inside something else. In a tight place it settles for less
// margin.
bool Mover::PushOut(std::span<const BodyContact> contacts) {
    Surfaces surfaces(contacts);
    BodyQuery probe = body;
    // A fast, thin solid may be more than half way through, where a cast would take the way out for the way in.
    if (contacts[0].moved && contacts[0].gap < -body.margin) probe.ignore = contacts[0].node;
    for (const float share : {1.F, 0.5F, 0.3F, 0.02F}) {
        probe.margin = body.margin * share;
        while (std::optional<Vec2> push = ShortestPush(surfaces.All(), probe.margin, body.margin * 0.01F)) {
            // A floor lifts straight up, or the body would creep down a slope that rocks.
            const BodyContact& only = contacts[0];
            if (surfaces.All().size() == 1 && IsFloor(only.normal) && (only.moved || only.gap > -body.margin)) {
                push = body.up * (Length(*push) / Dot(only.normal, body.up));
            }
            if (*push == Vec2{}) return true;
            const std::optional<BodyHit> hit = Cast(probe, *push);
            const float approach = hit ? -Dot(*push, hit->normal) : 0;
            if (!hit || approach * (1 - hit->fraction) < Negligible()) {
                body.position += *push;
                return true;
            }
            if (!surfaces.Add({hit->node, hit->normal, probe.margin + approach * hit->fraction})) return false;
        }
    }
    return false;
}

// Inside several shapes at once, each one's own way out may lead into the next. So this tries directions.
bool Mover::SearchWayOut(std::span<const BodyContact> contacts) {
    const Vec2 up = body.up;
    const Vec2 center =
        body.position + up * ((Reach(up) - Reach(-up)) / 2) + right * ((Reach(right) - Reach(-right)) / 2);
    const bool buried =
        std::ranges::any_of(physics_.Overlapping(Convex::Point(center), {.ignore = body.node}), [&](NodeId node) {
            return std::ranges::find(contacts, node, &BodyContact::node) != contacts.end();
        });
    // One that has only grown too tall for a tunnel is not sent through its roof.
    float shortest = buried ? kLargestNumber : std::max(Reach(up) + Reach(-up), Reach(right) + Reach(-right));
    std::optional<Vec2> best;
    BodyQuery probe = body;
    probe.ignoreOneWay = true;
    for (const Vec2 direction : {contacts[0].normal, up, right, -right, -up, Normalized(up + right),
                                 Normalized(up - right), Normalized(right - up), Normalized(-right - up)}) {
        float distance = body.margin - contacts[0].gap;
        for (int hop = 0; hop < kMostSearchHops && distance < shortest - Negligible(); hop++) {
            probe.position = body.position + direction * distance;
            const std::span<const BodyContact> inside = physics_.Penetration(probe);
            if (inside.empty() || inside[0].gap >= 0) {
                shortest = distance;
                best = probe.position;
            } else {
                distance += body.margin - inside[0].gap;
            }
        }
    }
    body.position = best.value_or(body.position);
    return best.has_value();
}

std::optional<BodyContact> Mover::Recover(bool maySearch) {
    for (int i = 0;; i++) {
        const std::span<const BodyContact> found = physics_.Penetration(body);
        if (found.empty() || (i > 0 && found[0].gap > body.margin * kSkinShare)) return std::nullopt;
        const Surfaces surfaces(found);
        const std::span<const BodyContact> contacts = surfaces.All();
        const auto mover = std::ranges::find(contacts, true, &BodyContact::moved);
        const bool startedInside = i == 0 && maySearch && mover == contacts.end() && contacts[0].gap < -body.margin;
        if (i < kMostPushes && ((startedInside && SearchWayOut(contacts)) || PushOut(contacts))) continue;
        // A one-way floor that has nowhere to lift the body passes through it.
        const auto inside =
            std::ranges::find_if(contacts, [&](const BodyContact& c) { return !c.oneWay && c.gap < -Negligible(); });
        if (inside == contacts.end()) return std::nullopt;
        return mover != contacts.end() && !mover->oneWay && mover->gap < 0 ? *mover : *inside;
    }
}

} // namespace pinion
