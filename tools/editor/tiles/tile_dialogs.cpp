#include "editor/tiles/tile_dialogs.h"

#include "core/text.h"
#include "editor/canvas/form_rows.h"
#include "editor/model/tiles/map_commands.h"
#include "editor/model/tiles/tileset_commands.h"
#include "editor/shell/landmarks.h"
#include "editor/tiles/tileset_panel.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

Cell WholeCell(Vec2 size) { return {static_cast<int>(size.x), static_cast<int>(size.y)}; }
Vec2 CellVector(Cell cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }

void FileNameRow(Editor& editor, std::string& path) {
    path = EditedRow(editor, {"File", "From the project's folder.", Kind::Name}, path, "New file path").value_or(path);
}

class TilesetForm {
public:
    TilesetForm(Editor& editor, std::string picture) : editor_(editor) {
        for (const std::string& other : FilesOfType(editor, AssetType::Texture)) {
            const bool likelier = ToLower(other).find("tile") != std::string::npos &&
                                  ToLower(sheet.picture).find("tile") == std::string::npos;
            if (sheet.picture.empty() || likelier) sheet.picture = other;
        }
        Choose(picture.empty() ? sheet.picture : std::move(picture));
    }

    void Draw() {
        const FieldSpec picture = FileSpec(editor_, "Picture", "The sheet of tiles.", AssetType::Texture);
        if (const auto chosen = EditedRow(editor_, picture, sheet.picture)) Choose(*chosen);
        DrawSheet();
        NumberRow(editor_, {"TileWidth", "In pixels.", Kind::Int, {}, 1, kMaxPictureSide}, sheet.tileSize.x);
        NumberRow(editor_, {"TileHeight", "In pixels.", Kind::Int, {}, 1, kMaxPictureSide}, sheet.tileSize.y);
        NumberRow(editor_, {"Margin", "Pixels before the first tile.", Kind::Int, {}, 0, kMaxPictureSide},
                  sheet.margin);
        NumberRow(editor_, {"Spacing", "Pixels between tiles.", Kind::Int, {}, 0, kMaxPictureSide}, sheet.spacing);
        FileNameRow(editor_, path);
    }

    TileSheet sheet;
    std::string path;

private:
    void Choose(std::string picture) {
        sheet.picture = std::move(picture);
        sheet.pictureSize = WholeCell(SizeOfPicture(editor_, sheet.picture));
        path = FreshPath(editor_, "maps", sheet.picture.empty() ? "tiles" : NameForAsset(sheet.picture), ".tsx");
        canvas_.Refit();
    }

    void DrawSheet() {
        constexpr int64_t kMostOutlines = 4096;
        const Bounds whole{{}, CellVector(sheet.pictureSize)};
        canvas_.Begin("Tile sheet", {0, Em(14)}, whole, 8);
        if (sheet.pictureSize.x > 0) canvas_.AddPicture(Name(sheet.picture), whole, whole);
        canvas_.ShowPictures(editor_.preview.GetRenderer());
        const Cell count = sheet.Count();
        const Vec2 size = CellVector(sheet.tileSize);
        for (int i = 0; i < std::min(CountCells({{1, 1}, count}), kMostOutlines); i++) {
            const Vec2 corner =
                CellVector({sheet.margin, sheet.margin}) +
                CellVector({i % count.x, i / count.x}) * (size + CellVector({sheet.spacing, sheet.spacing}));
            canvas_.Outline({corner, corner + size}, Faded(theme::kText, 120));
        }
        Canvas::End();
        const std::string tiles = fmt::format("{} × {} tiles", count.x, count.y);
        PlainText(sheet.pictureSize.x > 0 ? tiles : "Choose a picture of the project.", theme::kDim);
        Landmark("Tile count", tiles);
    }

    Editor& editor_;
    Canvas canvas_;
};

struct MapForm {
    std::string tileset;
    std::string path;
    bool infinite = true;
    Vec2 size{60, 20};
};

} // namespace

void AskForTileset(Editor& editor, TilesPanel& tiles, const std::string& picture,
                   const std::function<void(const std::string&)>& then) {
    const auto form = std::make_shared<TilesetForm>(editor, picture);
    const auto body = [form] {
        form->Draw();
        return false;
    };
    const auto create = [&editor, &tiles, form, then] {
        const std::string path = TypedPath(form->path, ".tsx");
        CreateTileset(editor.project, path, form->sheet);
        tiles.Tilesets().Open(path);
        if (then) then(path);
    };
    editor.dialogs.Ask({"New tileset", {}, body, {{"Create", create}, {"Cancel"}}});
}

void AskForMap(Editor& editor, TilesPanel& tiles, const std::string& tileset) {
    const std::vector<std::string> known = FilesOfType(editor, AssetType::Tileset);
    if (known.empty()) return AskForTileset(editor, tiles);
    const auto form = std::make_shared<MapForm>(
        MapForm{tileset.empty() ? known.front() : tileset, FreshPath(editor, "maps", "level", ".tmx")});
    const auto body = [&editor, form] {
        const FieldSpec spec = FileSpec(editor, "Tileset", "Its tiles give the cells their size.", AssetType::Tileset);
        form->tileset = EditedRow(editor, spec, form->tileset).value_or(form->tileset);
        const FieldSpec infinite{"Infinite", "It grows wherever you paint.", Kind::Bool};
        if (EditedRow(editor, infinite, form->infinite ? "true" : "false")) form->infinite = !form->infinite;
        if (!form->infinite) PairRow(editor, {"Size", "In cells.", Kind::Vec2, {}, 1, kMaxCell}, form->size);
        FileNameRow(editor, form->path);
        return false;
    };
    const auto create = [&editor, &tiles, form] {
        const std::string path = TypedPath(form->path, ".tmx");
        CreateMap(editor.project, path, form->tileset,
                  form->infinite ? std::nullopt : std::optional(WholeCell(form->size)));
        editor.Later([&tiles, path] { tiles.Paint(path); });
    };
    editor.dialogs.Ask({"New map", "It goes into the open scene.", body, {{"Create", create}, {"Cancel"}}});
}

} // namespace pinion::editor
