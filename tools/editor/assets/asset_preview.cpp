#include "editor/assets/asset_preview.h"

#include "editor/assets/asset_actions.h"
#include "editor/model/files/scratch_load.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"
#include "platform/sound/sound_file.h"
#include "project/reference_mending.h"

namespace pinion::editor {

void AssetPreview::Show(const std::string& path) {
    if (std::exchange(path_, path) != path) {
        stale_ = true;
        played_.reset();
    }
    askedBy_ = editor_.focused;
    if (!path.empty()) editor_.Show(*this);
}

void AssetPreview::Play(const std::string& path) {
    Show(path);
    audio_.reset();
    played_ = 0;
}

void AssetPreview::LoadSound() {
    constexpr size_t kPeaks = 256;
    ScratchLoad scratch(editor_.project.Assets(), path_);
    const SoundSamples sound = LoadSoundSamples(scratch.Load());
    peaks_.resize(kPeaks);
    for (size_t i = 0; i < sound.samples.size(); i++) {
        float& peak = peaks_[i * kPeaks / sound.samples.size()];
        peak = std::max(peak, std::abs(static_cast<float>(sound.samples[i])) / 32768);
    }
    length_ = static_cast<float>(sound.samples.size()) / static_cast<float>(std::max(sound.channels * sound.rate, 1U));
    facts_ =
        fmt::format("{:.2f} s, {}, {} Hz, {}", length_, sound.channels == 1 ? "mono" : "stereo", sound.rate, facts_);
}

void AssetPreview::Load() {
    // Decoding a whole piece of music would hold the editor up.
    constexpr int64_t kLargestWaveform = 2 << 20;
    constexpr int kLargestPicture = 2048;
    constexpr int kSideOfNodes = 320;
    const Folder& files = editor_.project.Files();
    picture_ = {};
    users_.reset();
    peaks_.clear();
    length_ = 0;
    try {
        if (!files.Exists(path_)) return path_.clear();
        type_ = TypeOfAsset(files, path_);
        const int64_t bytes = os::StampOf(files.FullPath(path_)).size;
        facts_ = bytes < 1000 ? fmt::format("{} bytes", bytes) : fmt::format("{} kB", (bytes + 500) / 1000);
        picture_ = MakeThumbnail(editor_, path_, type_, type_ == AssetType::Texture ? kLargestPicture : kSideOfNodes);
        if (type_ == AssetType::Texture && picture_.problem.empty())
            facts_ = fmt::format("{} × {} pixels, {}", picture_.size.x, picture_.size.y, facts_);
        if (type_ == AssetType::Sound && bytes <= kLargestWaveform) LoadSound();
    } catch (const Error& error) {
        picture_.problem = error.what();
    }
}

void AssetPreview::Update() {
    const bool inFront = visible || editor_.wanted[static_cast<size_t>(slot)] == this;
    if (inFront && !path_.empty() && std::exchange(stale_, false)) Load();
    // A file that is dragged may be meant for a field.
    const bool left = editor_.focused != askedBy_ && editor_.focused != this;
    if (visible && (left || ImGui::GetDragDropPayload() != nullptr)) editor_.Show("Inspector");
    if (played_ &&
        (!inFront || path_.empty() || !picture_.problem.empty() || (length_ > 0 && *played_ > length_ + 0.2F)))
        played_.reset();
    if (!played_) return audio_.reset();
    const float elapsed = std::min(ImGui::GetIO().DeltaTime, 0.1F);
    *played_ += elapsed;
    if (editor_.window == nullptr) return;
    if (audio_ == nullptr) audio_ = std::make_unique<AudioPlayer>(editor_.project.Assets());
    // As music, which is streamed and so may be of any length.
    audio_->Play({{}, {}, {Name(path_), 0, false}, {}}, elapsed);
}

void AssetPreview::DrawPicture() {
    const float width = std::max(ImGui::GetContentRegionAvail().x, 1.F);
    ImGui::Dummy({width, std::clamp(width * picture_.size.y / picture_.size.x, Em(5), std::max(width, Em(5)))});
    Landmark("Preview picture");
    const Bounds box = ItemBox();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(ToGui(box.min), ToGui(box.max), theme::kField);
    // What is clear in a picture shows the squares.
    const float square = Em(0.8F);
    for (int row = 0; type_ == AssetType::Texture && static_cast<float>(row) * square < box.Size().y; row++) {
        for (int column = row % 2; static_cast<float>(column) * square < width; column += 2) {
            const Vec2 corner = box.min + Vec2{static_cast<float>(column), static_cast<float>(row)} * square;
            canvas.AddRectFilled(ToGui(corner), ToGui(Min(corner + Vec2{square, square}, box.max)),
                                 Faded(theme::kRaised, 150));
        }
    }
    picture_.Paint(box);
}

void AssetPreview::DrawSound() {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, peaks_.empty() ? 0 : Em(5)});
    const Bounds box = ItemBox();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(ToGui(box.min), ToGui(box.max), theme::kField);
    for (size_t i = 0; i < peaks_.size(); i++) {
        const float share = static_cast<float>(i) / static_cast<float>(peaks_.size());
        const Vec2 middle{box.min.x + share * box.Size().x, box.Center().y};
        const float half = std::max(peaks_[i] * box.Size().y * 0.45F, 0.5F);
        canvas.AddRectFilled({middle.x, middle.y - half},
                             {middle.x + box.Size().x / static_cast<float>(peaks_.size()), middle.y + half},
                             played_ && share * length_ < *played_ ? theme::kAccent : theme::kDim);
    }
    if (PushButton(played_ ? "■ Stop" : "▶ Play", -1)) played_ = played_ ? std::nullopt : std::optional(0.F);
    Landmark("Play sound", played_ ? "playing" : "");
    if (audio_ != nullptr && !audio_->HasDevice()) WrappedText("This machine has no sound device.", theme::kWarning);
}

void AssetPreview::Draw() {
    WrappedText(path_);
    if (stale_) return;
    PlainText(facts_, theme::kDim);
    Landmark("Preview facts", facts_);
    if (!picture_.problem.empty()) WrappedText(picture_.problem, theme::kError);
    if (picture_.size != Vec2{}) DrawPicture();
    if (type_ == AssetType::Sound && picture_.problem.empty()) DrawSound();
    ImGui::Spacing();
    if (users_) {
        if (const std::optional<SourcePosition> chosen = DrawUsers(*users_)) editor_.GoTo(*chosen);
    } else if (PushButton("Find Users", -1)) {
        editor_.Later(
            [this] { users_ = project::UsersOf(editor_.project.Assets(), path_, editor_.project.Unsaved()); });
    }
}

} // namespace pinion::editor
