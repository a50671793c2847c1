#pragma once

#include "view/sound/sound_list.h"

namespace pinion::online {

/// Lets each sound of a match be heard once. One that a rollback makes again is dropped, even if it has moved by a few
/// frames. One that only the corrected frames make is heard late.
class SoundLedger {
public:
    explicit SoundLedger(int framesOfSlack) : slack_(framesOfSlack) {}

    /// The frames from this one on will be played again.
    void Undo(int frame);
    /// Removes from `cues`, from `first` on, those of this frame that have been heard.
    void Sift(int frame, std::vector<SoundCue>& cues, size_t first);
    /// The frames before this one are final.
    void Forget(int frame);

private:
    struct Heard {
        Name event;
        bool stops;
        int frame;
        bool undone = false;
    };

    int slack_;
    std::vector<Heard> heard_;
};

} // namespace pinion::online
