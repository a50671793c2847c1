#include "editor/panels/assets_panel.h"

#include "editor/file_actions.h"
#include "editor/model/scene/node_commands.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

struct AssetLook {
    const char* glyph;
    uint32_t color;
};

AssetLook LookOf(AssetType type) {
    switch (type) {
    case AssetType::Scene: return {"■", theme::kText};
    case AssetType::Prefab: return {"◆", theme::kPrefab};
    case AssetType::Clip: return {"▶", theme::kWarning};
    case AssetType::Script: return {"≡", theme::kGood};
    case AssetType::Texture: return {"▣", theme::kError};
    case AssetType::Map: return {"▦", theme::kGood};
    case AssetType::Tileset: return {"▤", theme::kGood};
    case AssetType::Controller: return {"⇄", theme::kWarning};
    case AssetType::Sound: return {"♪", theme::kWarning};
    default: return {"□", theme::kDim};
    }
}

float AssetRowHeight() { return Em(1.4F); }

// At each level, folders come before files.
bool ListedBefore(std::string_view a, std::string_view b) {
    const auto common = static_cast<size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    const auto isFile = [&](std::string_view path) { return path.find('/', common) == std::string_view::npos; };
    return std::pair(isFile(a), a) < std::pair(isFile(b), b);
}

} // namespace

AssetsPanel::AssetsPanel(Editor& editor, ClipPanel& clips, AssetPreview& preview)
    : EditorPanel("Assets", Slot::LeftBottom), editor_(editor), clips_(clips), preview_(preview) {}

void AssetsPanel::ListRows() {
    constexpr size_t kFewFiles = 12;
    const bool first = listedRevision_ == 0;
    if (listedRevision_ != editor_.project.Revision()) {
        listedRevision_ = editor_.project.Revision();
        files_ = editor_.project.Files().List();
        std::ranges::sort(files_, ListedBefore);
        types_.clear();
    }
    rowsStale_ = false;
    rows_.clear();
    std::set<std::string> listed;
    for (const std::string& path : files_) {
        if (!search_.empty()) {
            if (MatchesSearch(path, search_)) rows_.push_back({path, path});
            continue;
        }
        bool shown = true;
        for (size_t begin = 0, depth = 0; shown && begin < path.size(); depth++) {
            const size_t end = std::min(path.find('/', begin), path.size());
            const std::string part = path.substr(0, end + 1);
            if (listed.insert(part).second)
                rows_.push_back({part, path.substr(begin, end - begin), static_cast<int>(depth)});
            if (first && files_.size() <= kFewFiles) unfolded_.insert(part);
            shown = unfolded_.contains(part);
            begin = end + 1;
        }
    }
}

AssetType AssetsPanel::TypeOf(const std::string& path) {
    const auto [known, isNew] = types_.try_emplace(path);
    if (isNew) known->second = TypeOfAsset(editor_.project.Files(), path);
    return known->second;
}

void AssetsPanel::OpenAsset(const std::string& path) {
    editor_.Later([this, path] {
        if (std::ranges::any_of(editor_.panels, [&](const auto& panel) { return panel->TakesAsset(path); })) return;
        switch (TypeOfAsset(editor_.project.Files(), path)) {
        case AssetType::Scene:
        case AssetType::Prefab: editor_.focused = nullptr; return editor_.OpenOrExplain(path);
        case AssetType::Clip: return clips_.Open(path);
        case AssetType::Texture: return editor_.Say("Drag it into the scene, or onto a field");
        case AssetType::Sound: return preview_.Play(path);
        default: return editor_.OpenInTextEditor({Name(path), 1, 1});
        }
    });
}

void AssetsPanel::DrawFileMenu(const std::string& path) {
    const AssetType type = TypeOf(path);
    const bool isScript = type == AssetType::Script;
    const bool placeable =
        isScript || type == AssetType::Prefab || type == AssetType::Texture || type == AssetType::Map;
    const NodeKey holder = isScript ? editor_.Selected().Primary() : NodeKey::None;
    if ((HoldsNodes(type) || type == AssetType::Clip) && MenuEntry("Open")) OpenAsset(path);
    if (placeable && MenuEntry(holder != NodeKey::None ? "Attach to Selection" : "Add to Scene", nullptr,
                               editor_.Scene() != nullptr && !editor_.watchingGame)) {
        editor_.Later([this, path, holder] {
            if (SceneDocument* scene = editor_.Scene()) editor_.Selected().Set({DropAsset(*scene, {holder}, path)});
        });
    }
    for (const std::unique_ptr<EditorPanel>& panel : editor_.panels) panel->DrawAssetMenu(path);
    if (type != AssetType::Texture && type != AssetType::Sound && MenuEntry("Open in Text Editor"))
        editor_.OpenInTextEditor({Name(path), 1, 1});
    if (type == AssetType::Sound && MenuEntry("Play")) preview_.Play(path);
    if (MenuEntry("Copy Path")) ImGui::SetClipboardText(path.c_str());
}

void AssetsPanel::DrawRow(const Row& row) {
    const bool isFolder = row.path.ends_with('/');
    const float indent = Em(0.9F) * static_cast<float>(row.depth);
    const Vec2 corner = FromGui(ImGui::GetCursorScreenPos()) + Vec2{indent, 0};
    const float width = ImGui::GetContentRegionAvail().x - indent - Em(1.6F);
    ImGui::PushID(row.path.c_str());
    if (ImGui::Selectable("", selected_ == row.path, 0, {0, AssetRowHeight() - ImGui::GetStyle().ItemSpacing.y})) {
        selected_ = row.path;
        const AssetType type = isFolder ? AssetType::Other : TypeOf(row.path);
        const bool shows =
            HoldsNodes(type) || type == AssetType::Texture || type == AssetType::Sound || type == AssetType::Map;
        preview_.Show(shows ? row.path : "");
        if (isFolder && unfolded_.erase(row.path) == 0) unfolded_.insert(row.path);
        rowsStale_ = isFolder;
    }
    Landmark(fmt::format("Asset {}", row.path));
    if (TextSize(row.name).x > width) Tooltip(row.path);
    if (!isFolder && ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) OpenAsset(row.path);
    const Bounds box = ItemBox();
    AcceptDrops(project::FolderPart(row.path));
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(isFolder ? kFolderPayload : kAssetPayload, row.path.data(), row.path.size());
        PlainText(row.name);
        ImGui::EndDragDropSource();
    }
    if (ImGui::BeginPopupContextItem("menu")) {
        if (!isFolder) DrawFileMenu(row.path);
        DrawFileCommands(row.path);
        ImGui::EndPopup();
    }
    ImGui::PopID();
    const AssetLook look =
        isFolder ? AssetLook{unfolded_.contains(row.path) ? "▾" : "▸", theme::kDim} : LookOf(TypeOf(row.path));
    const Vec2 middle{corner.x + Em(0.65F), box.Center().y};
    const float top = std::round(middle.y - ImGui::GetTextLineHeight() / 2);
    if (const Thumbnail* thumbnail = isFolder ? nullptr : thumbnails_.Find(row.path, TypeOf(row.path))) {
        thumbnail->Paint(Bounds::Around(middle, Vec2{1, 1} * Em(0.6F)));
        LandmarkAt(fmt::format("Thumbnail {}", row.path), box);
    } else {
        PaintText({std::round(middle.x - TextSize(look.glyph).x / 2), top}, look.glyph, look.color);
    }
    const bool isPrefab = !isFolder && TypeOf(row.path) == AssetType::Prefab;
    PaintText({corner.x + Em(1.6F), top}, row.name, isPrefab ? theme::kPrefab : theme::kText, width);
}

void AssetsPanel::AskForFile(const char* what, std::string_view folder, std::string_view name,
                             std::string_view extension, void (*create)(EditedProject&, std::string_view)) {
    const auto answered = [this, extension, create](const std::string& typed) {
        const std::string path = TypedPath(typed, extension);
        create(editor_.project, path);
        Revealer()(path);
        OpenAsset(path);
    };
    editor_.dialogs.AskForText(
        what, "Its file, from the project's folder:", FreshPath(editor_, folder, name, extension), "Create", answered);
}

void AssetsPanel::DrawCreation() {
    if (ToolButton("+", "New File", "Import files, or make a new one")) ImGui::OpenPopup("kinds");
    if (!ImGui::BeginPopup("kinds")) return;
    if (MenuEntry("Import…")) AskToImport(editor_, {}, Revealer());
    if (MenuEntry("Trash…")) editor_.Later([this] { AskAboutTrash(editor_); });
    ImGui::Separator();
    if (MenuEntry("Scene…")) AskForNewScene(editor_);
    if (MenuEntry("Prefab…")) AskForNewPrefab(editor_);
    if (MenuEntry("Script…"))
        AskForFile("New script", "scripts", "behaviour", ".as",
                   [](EditedProject& project, std::string_view path) { CreateScript(project, path); });
    if (MenuEntry("Clip…")) AskForFile("New clip", "clips", "clip", ".xml", CreateClip);
    for (const std::unique_ptr<EditorPanel>& panel : editor_.panels) panel->DrawNewFileItems();
    ImGui::EndPopup();
}

void AssetsPanel::Draw() {
    const bool searched =
        SearchBox("Search files", search_, -ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
    ImGui::SameLine();
    DrawCreation();
    if (searched || rowsStale_ || listedRevision_ != editor_.project.Revision()) ListRows();
    ImGui::BeginChild("files");
    if (rows_.empty()) EmptyHint("No file matches");
    const auto selected = std::ranges::find(rows_, selected_, &Row::path);
    if (std::exchange(scrollsToSelected_, false) && selected != rows_.end())
        ScrollToRow(static_cast<size_t>(selected - rows_.begin()), AssetRowHeight());
    dropPlaces_.clear();
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows_.size()), AssetRowHeight());
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; i++) DrawRow(rows_[static_cast<size_t>(i)]);
    }
    // Below the rows lies the project's root.
    ImGui::Dummy(ToGui(Max(FromGui(ImGui::GetContentRegionAvail()), {1, Em(0.8F)})));
    Landmark("Asset root");
    AcceptDrops("");
    ImGui::EndChild();
    RunKeys();
}

} // namespace pinion::editor
