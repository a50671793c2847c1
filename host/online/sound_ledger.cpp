#include "online/sound_ledger.h"

namespace pinion::online {

void SoundLedger::Undo(int frame) {
    for (Heard& heard : heard_) heard.undone = heard.undone || heard.frame >= frame;
}

void SoundLedger::Sift(int frame, std::vector<SoundCue>& cues, size_t first) {
    size_t kept = first;
    for (size_t i = first; i < cues.size(); i++) {
        const Heard made{cues[i].event, cues[i].file.path.Empty(), frame};
        Heard* nearest = nullptr;
        for (Heard& heard : heard_) {
            const int apart = std::abs(heard.frame - frame);
            if (!heard.undone || heard.event != made.event || heard.stops != made.stops || apart > slack_) continue;
            if (nearest == nullptr || apart < std::abs(nearest->frame - frame)) nearest = &heard;
        }
        if (nearest != nullptr) {
            *nearest = made;
        } else {
            heard_.push_back(made);
            cues[kept++] = cues[i];
        }
    }
    cues.resize(kept);
}

void SoundLedger::Forget(int frame) {
    std::erase_if(heard_, [&](const Heard& heard) { return heard.frame + slack_ < frame; });
}

} // namespace pinion::online
