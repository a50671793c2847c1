#include "editor/animation/sheet_panel.h"

#include "core/parse.h"
#include "editor/animation/sheet_grid.h"
#include "editor/canvas/form_rows.h"
#include "editor/model/scene/sprite_commands.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"
#include "view/sprite_renderer.h"

namespace pinion::editor {
namespace {

// As SheetFrame counts them.
int FramesAlong(float whole, float part) { return static_cast<int>(std::clamp(whole / part + 1e-3F, 1.F, 3e4F)); }

} // namespace

int SheetPanel::Columns() const { return FramesAlong(pictureSize_.x, cut_.frameSize.x); }
int SheetPanel::Rows() const { return FramesAlong(pictureSize_.y, cut_.frameSize.y); }

int SheetPanel::CellAt(Vec2 point) const {
    const auto within = [](float at, int count) {
        return static_cast<int>(std::clamp(at, 0.F, static_cast<float>(count - 1)));
    };
    return within(point.y / cut_.frameSize.y, Rows()) * Columns() + within(point.x / cut_.frameSize.x, Columns());
}

void SheetPanel::ChoosePicture(const std::string& picture) {
    if (picture == cut_.texture && pictureSize_ == SizeOfPicture(editor_, picture) && pictureSize_.x > 0) return;
    pictureSize_ = SizeOfPicture(editor_, picture);
    cut_ = {.texture = picture, .frameSize = {1, 1}, .fps = cut_.fps};
    sheet_.Refit();
    if (pictureSize_.x <= 0) return;
    cut_.frameSize = GuessFrameSize(*editor_.project.Assets().Get(picture, &LoadPicture));
    const SceneNode* node = SelectedNode();
    if (node == nullptr) return;
    const SceneNode& sprite = editor_.Scene()->Tree().At(FindAnimated(editor_.Scene()->Tree(), node->key).sprite);
    const auto number = [&](std::string_view field, const char* fallback) {
        const std::string text = WrittenField(sprite, "SpriteRenderer", field);
        return text.empty() ? fallback : text;
    };
    if (number("Texture", "") != picture) return;
    const Vec2 grid{ParseFloat(number("Columns", "1")), ParseFloat(number("Rows", "1"))};
    if (grid != Vec2{1, 1}) cut_.frameSize = {pictureSize_.x / grid.x, pictureSize_.y / grid.y};
    if (const Vec2 size = ParseVec2(number("FrameSize", "0 0")); size.x > 0 && size.y > 0) cut_.frameSize = size;
}

void SheetPanel::Open(const std::string& picture) {
    std::string chosen = picture;
    if (const SceneNode* node = SelectedNode(); node != nullptr && chosen.empty()) {
        const SceneTree& tree = editor_.Scene()->Tree();
        chosen = WrittenField(tree.At(FindAnimated(tree, node->key).sprite), "SpriteRenderer", "Texture");
    }
    ChoosePicture(chosen.empty() ? cut_.texture : chosen);
    cut_.cells.clear();
    controller_ = nullptr;
    name_ = NextStateName();
    Reveal();
}

void SheetPanel::OpenState(const ControllerDocument& controller, const std::string& state) {
    Open("");
    controller_ = &controller;
    selection_ = editor_.Selected().Revision();
    name_ = state.empty() ? NextStateName() : state;
    const std::optional<SheetCut> written = state.empty() ? std::nullopt : controller.CutOf(state);
    if (!written) return;
    if (!written->texture.empty()) ChoosePicture(written->texture);
    if (written->frameSize.x > 0 && written->frameSize.y > 0) cut_.frameSize = written->frameSize;
    cut_.cells = written->cells;
    cut_.fps = written->fps;
    cut_.loop = written->loop;
}

void SheetPanel::DrawAssetMenu(const std::string& path) {
    if (TypeOfAsset(editor_.project.Files(), path) == AssetType::Texture && MenuEntry("Cut into Frames…"))
        editor_.Later([this, path] { Open(path); });
}

void SheetPanel::TakeMouse() {
    constexpr int kMostPicked = 10'000;
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) pickedFrom_.reset();
    if (sheet_.Pressed() && Bounds{{}, pictureSize_}.Contains(sheet_.Pointer())) {
        pickedFrom_ = CellAt(sheet_.Pointer());
        kept_ = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl ? cut_.cells : std::vector<int>();
        seconds_ = 0;
    }
    if (!pickedFrom_ || !ImGui::IsMousePosValid()) return;
    // A drag that stays in a column runs down it, and any other runs as one reads.
    const int last = CellAt(sheet_.Pointer());
    const int step = (last % Columns() == *pickedFrom_ % Columns() ? Columns() : 1) * (last < *pickedFrom_ ? -1 : 1);
    cut_.cells = kept_;
    for (int i = 0; i <= std::min((last - *pickedFrom_) / step, kMostPicked); i++)
        cut_.cells.push_back(*pickedFrom_ + i * step);
}

void SheetPanel::DrawSheet() {
    const Bounds whole{{}, pictureSize_};
    sheet_.Begin("Sheet frames", {}, whole, Em(0.55F));
    sheet_.AddPicture(Name(cut_.texture), whole, whole);
    sheet_.ShowPictures(editor_.preview.GetRenderer());
    TakeMouse();
    const Vec2 shown = cut_.frameSize * sheet_.Zoom();
    const std::set<int> picked(cut_.cells.begin(), cut_.cells.end());
    const int first = CellAt(sheet_.Visible().min);
    const int last = CellAt(sheet_.Visible().max);
    for (int row = first / Columns(); row <= last / Columns() && std::min(shown.x, shown.y) >= 6; row++) {
        for (int cell = row * Columns() + first % Columns(); cell <= row * Columns() + last % Columns(); cell++) {
            const Bounds place = SheetFrame(pictureSize_, cut_.frameSize, cell);
            const bool chosen = picked.contains(cell);
            const bool pointed = sheet_.Hovered() && place.Contains(sheet_.Pointer());
            if (chosen) sheet_.Fill(place, Faded(theme::kAccent, 55));
            sheet_.Outline(place,
                           pointed  ? theme::kText
                           : chosen ? theme::kAccent
                                    : Faded(theme::kText, 70),
                           chosen ? 2 : 1);
            const std::string number = std::to_string(cell);
            const Vec2 corner = sheet_.ToWindow(place).min + Vec2{1, 1};
            const Vec2 size = TextSize(number) + Vec2{Em(0.3F), 0};
            if (size.x > shown.x || size.y > shown.y) continue;
            ImGui::GetWindowDrawList()->AddRectFilled(ToGui(corner), ToGui(corner + size),
                                                      Faded(chosen ? theme::kSelected : theme::kWindow, 200));
            PaintText(corner + Vec2{Em(0.15F), 0}, number, chosen ? theme::kText : theme::kDim);
        }
    }
    Canvas::End();
}

void SheetPanel::DrawPreview() {
    const Bounds frame{{}, cut_.frameSize};
    preview_.Refit();
    preview_.Begin("Sheet preview", {Em(5), Em(5)}, frame, 16);
    if (!cut_.cells.empty()) {
        // One that does not loop rests on its last frame for a moment, and is shown again.
        const auto count = static_cast<double>(cut_.cells.size());
        seconds_ = std::fmod(seconds_ + ImGui::GetIO().DeltaTime, count / cut_.fps + (cut_.loop ? 0 : 0.7));
        const int cell = cut_.cells[static_cast<size_t>(std::min(seconds_ * cut_.fps, count - 1))];
        preview_.AddPicture(Name(cut_.texture), SheetFrame(pictureSize_, cut_.frameSize, cell), frame);
        preview_.ShowPictures(editor_.preview.GetRenderer());
        Landmark("Sheet preview", std::to_string(cell));
    }
    Canvas::End();
    ImGui::SameLine();
    const std::string cells = FormatCells(cut_.cells);
    WrappedText(cells.empty() ? "Drag over the frames in order. Shift adds more." : fmt::format("Frames {:.60}", cells),
                cells.empty() ? theme::kDim : theme::kText);
    Landmark("Picked frames", cells);
}

void SheetPanel::DrawFields() {
    const FieldSpec picture = FileSpec(editor_, "Picture", "The sheet to cut.", AssetType::Texture);
    if (const auto chosen = EditedRow(editor_, picture, cut_.texture, "Sheet Picture"))
        editor_.Try([&] { ChoosePicture(*chosen); });
    if (pictureSize_.x <= 0) return;
    const Vec2 before = cut_.frameSize;
    if (int columns = Columns(); NumberRow(editor_, {"Columns", "", Kind::Int, {}, 1, pictureSize_.x}, columns))
        cut_.frameSize.x = pictureSize_.x / static_cast<float>(columns);
    if (int rows = Rows(); NumberRow(editor_, {"Rows", "", Kind::Int, {}, 1, pictureSize_.y}, rows))
        cut_.frameSize.y = pictureSize_.y / static_cast<float>(rows);
    PairRow(editor_, {"FrameSize", "In pixels.", Kind::Vec2, {}, 1, kMaxPictureSide}, cut_.frameSize);
    if (cut_.frameSize != before) cut_.cells.clear();
    DrawPreview();
    const FieldSpec fps{"Fps", "Frames a second.", Kind::Float, {}, 0.01, 1000};
    if (const auto typed = EditedRow(editor_, fps, FormatFloat(cut_.fps), "Sheet Fps")) cut_.fps = ParseFloat(*typed);
    if (EditedRow(editor_, {"Loop", "", Kind::Bool}, cut_.loop ? "true" : "false", "Sheet Loop"))
        cut_.loop = !cut_.loop;
    DrawResults();
}

void SheetPanel::Draw() {
    if (editor_.Selected().Revision() != selection_) controller_ = nullptr;
    controller_ = animator_.documents.Find(controller_);
    pictureSize_ = SizeOfPicture(editor_, cut_.texture);
    ImGui::BeginChild("sheet", {-std::min(Em(15), ImGui::GetContentRegionAvail().x * 0.5F), 0}, false,
                      ImGuiWindowFlags_NoScrollWithMouse);
    pictureSize_.x > 0 ? DrawSheet() : EmptyHint("Choose a picture, or drop one from Assets on that field");
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("fields");
    DrawFields();
    ImGui::EndChild();
}

} // namespace pinion::editor
