#include "sim/time/journal.h"

#include <algorithm>

namespace pinion {
namespace {

size_t MemoryOfAnswer(const Journal::Answer& answer) { return sizeof answer + answer.text.size(); }

template <class List> auto FirstAnswerAfter(List& answers, Journal::Moment moment) {
    return std::ranges::upper_bound(answers, moment, {}, &Journal::Answer::moment);
}

template <class Actions> void KeepOnlyActions(Actions& input, uint64_t actions) {
    input.pressed &= actions;
    input.released &= actions;
    for (size_t action = 0; action < kMaxActions; action++) {
        if ((actions >> action & 1U) == 0) input.values[action] = 0;
    }
}

} // namespace

void Journal::Erase(std::vector<Answer>& answers, std::vector<Answer>::iterator first,
                    std::vector<Answer>::iterator last) {
    for (auto answer = first; answer != last; ++answer) answerBytes_ -= MemoryOfAnswer(*answer);
    answers.erase(first, last);
}

void Journal::Truncate(int frameCount) {
    if (frameCount >= FrameCount()) return;
    inputs_.Truncate(frameCount);
    if (std::ssize(devicesUsed_) > frameCount) devicesUsed_.resize(static_cast<size_t>(frameCount));
    hashes.erase(hashes.upper_bound(frameCount), hashes.end());
    for (auto& [question, answers] : answers_)
        Erase(answers, FirstAnswerAfter(answers, {frameCount, UINT32_MAX}), answers.end());
}

void Journal::ForgetBefore(int frame) {
    whole_ = whole_ && frame == 0;
    if (!whole_) devicesUsed_ = std::vector<uint8_t>();
    inputs_.ForgetBefore(frame);
    hashes.erase(hashes.begin(), hashes.lower_bound(frame));
    for (auto& [question, answers] : answers_) {
        const auto after = FirstAnswerAfter(answers, {frame, UINT32_MAX});
        if (after != answers.begin()) Erase(answers, answers.begin(), after - 1);
    }
}

void Journal::NoteUse(int frame, InputUse use) {
    if (!whole_) return;
    const auto index = static_cast<size_t>(frame);
    if (devicesUsed_.size() <= index) devicesUsed_.resize(index + 1);
    devicesUsed_[index] = use.devices;
    actionsUsed_ |= use.actions;
}

void Journal::DropUnusedInput(bool actionsToo) {
    const uint64_t actions = actionsToo ? actionsUsed_ : UINT64_MAX;
    InputLog kept;
    FrameInput previous;
    for (int frame = 0; frame < FrameCount(); frame++) {
        const auto uses = [&](InputUse::Device device, int ahead = 0) {
            const size_t index = static_cast<size_t>(frame) + static_cast<size_t>(ahead);
            return index < devicesUsed_.size() && (devicesUsed_[index] & device) != 0;
        };
        FrameInput input = inputs_.At(frame);
        // A menu also asks whether the pointer has moved since the frame before.
        if (!uses(InputUse::kMouse) && !uses(InputUse::kMouse, 1)) input.mouse = previous.mouse;
        if (!uses(InputUse::kGamepads)) input.gamepads = previous.gamepads;
        if (!uses(InputUse::kFocus)) input.focused = previous.focused;
        if (!uses(InputUse::kLastDevice)) input.lastDevice = previous.lastDevice;
        if (!uses(InputUse::kGamepadKind)) input.gamepadKind = previous.gamepadKind;
        if (!uses(InputUse::kWheel)) input.wheel = 0;
        if (!uses(InputUse::kLastKey)) input.lastKey = {};
        if (!uses(InputUse::kLastGamepadButton)) input.lastGamepadButton = {};
        KeepOnlyActions(input, actions);
        for (size_t i = 0; i < kMaxPlayers; i++) {
            PlayerInput& player = input.players[i];
            KeepOnlyActions(player, actions);
            if (!uses(InputUse::kMouse) && !uses(InputUse::kMouse, 1)) player.mouse = previous.players[i].mouse;
            if (!uses(InputUse::kLastDevice)) player.device = previous.players[i].device;
            if (!uses(InputUse::kGamepadKind)) player.gamepadKind = previous.players[i].gamepadKind;
            if (!uses(InputUse::kLastGamepadButton)) player.lastGamepadButton = {};
        }
        kept.Append(previous = input);
    }
    inputs_ = std::move(kept);
    // These were asked only in frames that a rewind has undone.
    std::erase_if(answers_, [](const auto& question) { return question.second.empty(); });
}

void Journal::NoteAnswer(std::string_view question, Moment moment, std::string_view text) {
    auto found = answers_.find(question);
    if (found == answers_.end()) found = answers_.emplace(question, std::vector<Answer>()).first;
    std::vector<Answer>& answers = found->second;
    Erase(answers, std::ranges::lower_bound(answers, moment, {}, &Answer::moment), answers.end());
    if (!answers.empty() && answers.back().text == text) return;
    answers.push_back({moment, std::string(text)});
    answerBytes_ += MemoryOfAnswer(answers.back());
}

const std::string* Journal::AnswerAt(std::string_view question, Moment moment) const {
    const auto found = answers_.find(question);
    if (found == answers_.end()) return nullptr;
    const auto after = FirstAnswerAfter(found->second, moment);
    return after == found->second.begin() ? nullptr : &after[-1].text;
}

size_t Journal::MemoryUsed() const {
    constexpr size_t kBytesOfAHash = 48;
    return hashes.size() * kBytesOfAHash + inputs_.MemoryUsed() + devicesUsed_.size() + answerBytes_;
}

} // namespace pinion
