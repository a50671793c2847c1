#include "sim/time/journal.h"

namespace pinion {

FrameInput Journal::InputAt(int frame) const {
    const Frame& stored = frames_[static_cast<size_t>(frame)];
    const Controls& controls = controls_[stored.controls];
    FrameInput input{stored.elapsed,
                     controls.lockstep,
                     {},
                     controls.pressed,
                     controls.released,
                     stored.mouse,
                     controls.screenSize,
                     controls.wheel,
                     controls.gamepads,
                     controls.lastKey,
                     controls.lastGamepadButton};
    for (uint32_t i = controls.firstValue; i < controls.firstValue + controls.valueCount; i++)
        input.values[values_[i].action] = values_[i].value;
    return input;
}

void Journal::Append(const FrameInput& input) {
    if (!frames_.empty()) {
        frames_.push_back({input.elapsed, input.mouse, frames_.back().controls});
        if (InputAt(FrameCount() - 1) == input) return;
        frames_.pop_back();
    }
    Controls controls{input.pressed,
                      input.released,
                      input.lastKey,
                      input.lastGamepadButton,
                      input.screenSize,
                      input.wheel,
                      input.gamepads,
                      static_cast<uint32_t>(values_.size()),
                      0,
                      input.lockstep};
    for (uint32_t action = 0; action < kMaxActions; action++) {
        if (input.values[action] == 0 && !std::signbit(input.values[action])) continue;
        values_.push_back({action, input.values[action]});
        controls.valueCount++;
    }
    frames_.push_back({input.elapsed, input.mouse, static_cast<uint32_t>(controls_.size())});
    controls_.push_back(controls);
}

void Journal::Truncate(int frameCount) {
    if (frameCount >= FrameCount()) return;
    frames_.resize(static_cast<size_t>(frameCount));
    controls_.resize(frames_.empty() ? 0 : frames_.back().controls + 1);
    values_.resize(controls_.empty() ? 0 : controls_.back().firstValue + controls_.back().valueCount);
    hashes.erase(hashes.upper_bound(frameCount), hashes.end());
    for (auto& [question, answers] : answers_) {
        std::erase_if(answers, [&](const Answer& answer) { return answer.moment.frame > frameCount; });
    }
}

void Journal::NoteAnswer(std::string_view question, Moment moment, std::string_view text) {
    auto found = answers_.find(question);
    if (found == answers_.end()) found = answers_.emplace(question, std::vector<Answer>()).first;
    std::vector<Answer>& answers = found->second;
    while (!answers.empty() && answers.back().moment >= moment) answers.pop_back();
    if (answers.empty() || answers.back().text != text) answers.push_back({moment, std::string(text)});
}

const std::string* Journal::AnswerAt(std::string_view question, Moment moment) const {
    const auto found = answers_.find(question);
    if (found == answers_.end()) return nullptr;
    const auto after = std::partition_point(found->second.begin(), found->second.end(),
                                            [&](const Answer& answer) { return answer.moment <= moment; });
    return after == found->second.begin() ? nullptr : &after[-1].text;
}

size_t Journal::MemoryUsed() const {
    constexpr size_t kBytesOfAHash = 48;
    return hashes.size() * kBytesOfAHash + frames_.capacity() * sizeof(Frame) +
           controls_.capacity() * sizeof(Controls) + values_.capacity() * sizeof(ActionValue);
}

} // namespace pinion
