#include "sim/time/journal.h"

#include <algorithm>

namespace pinion {
namespace {

size_t MemoryOfAnswer(const Journal::Answer& answer) { return sizeof answer + answer.text.size(); }

template <class List> auto FirstAnswerAfter(List& answers, Journal::Moment moment) {
    return std::ranges::upper_bound(answers, moment, {}, &Journal::Answer::moment);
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
    hashes.erase(hashes.upper_bound(frameCount), hashes.end());
    for (auto& [question, answers] : answers_)
        Erase(answers, FirstAnswerAfter(answers, {frameCount, UINT32_MAX}), answers.end());
}

void Journal::ForgetBefore(int frame) {
    whole_ = whole_ && frame == 0;
    inputs_.ForgetBefore(frame);
    hashes.erase(hashes.begin(), hashes.lower_bound(frame));
    for (auto& [question, answers] : answers_) {
        const auto after = FirstAnswerAfter(answers, {frame, UINT32_MAX});
        if (after != answers.begin()) Erase(answers, answers.begin(), after - 1);
    }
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
    return hashes.size() * kBytesOfAHash + inputs_.MemoryUsed() + answerBytes_;
}

} // namespace pinion
