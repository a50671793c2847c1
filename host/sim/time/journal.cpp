#include "sim/time/journal.h"

namespace pinion {

void Journal::Truncate(int frameCount) {
    if (frameCount >= FrameCount()) return;
    inputs_.Truncate(frameCount);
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
    return hashes.size() * kBytesOfAHash + inputs_.MemoryUsed();
}

} // namespace pinion
