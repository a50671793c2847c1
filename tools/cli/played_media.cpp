#include "cli/played_media.h"

#include "content/media_kind.h"
#include "platform/picture.h"
#include "platform/sound/sound_file.h"
#include "shaders/project_shaders.h"
#include "text/font.h"
#include "view/draw_list.h"
#include "view/tiles/map_sources.h"
#include "view/tiles/tile_map.h"

namespace pinion::cli {

void PlayedMedia::Read(Game& game) {
    // A check of determinism plays the test again from its start.
    if (game.world.time.framesRun <= 1) maps_.clear();
    for (const Description* type : game.world.registry.Components()) {
        for (const Field& field : type->fields) {
            if (field.asset != AssetKind::None) ReadField(game, game.world.StoreOf(*type), field);
        }
    }
    for (const TileMap& tiles : game.world.All<TileMap>()) {
        if (game.world.Alive(tiles.node)) ReadMap(game, tiles.mapName.View(), tiles.node);
    }
    BuildSoundList(game.world, sounds_);
    for (const std::vector<SoundCue>* cues : {&sounds_.cues, &sounds_.loops}) {
        for (const SoundCue& cue : *cues) {
            if (!cue.file.path.Empty()) game.library.TryGet(cue.file.path.View(), &LoadSoundSamples, cue.file.position);
        }
    }
    const std::string_view music = sounds_.music.file.View();
    if (!music.empty() && game.library.TryGet(music, &LoadMusicBytes) != nullptr)
        game.library.TryGet(music, &LoadMusicLoop);
}

void PlayedMedia::ReadField(Game& game, const ComponentStore& store, const Field& field) {
    // Neighbours mostly use the same file.
    std::string_view previous;
    for (uint32_t i = 0; i < store.Size(); i++) {
        const NodeId node = store.NodeAt(i);
        if (!game.world.Alive(node)) continue;
        const auto path = field.Get(game.world, store.At(i)).As<std::string_view>();
        if (std::exchange(previous, path) == path || path.empty() || IsCameraTexture(path)) continue;
        const SourcePosition user = game.world.Info(node).source;
        if (field.asset == AssetKind::Texture) game.library.TryGet(path, &LoadPicture, user);
        if (field.asset == AssetKind::Font && path != kMonospaceFont && path != kBuiltInFont)
            game.library.TryGet(path, &LoadFont, user);
        if (field.asset == AssetKind::Shader) game.library.TryGet(path, &shaders::ValidateShader, user);
    }
}

void PlayedMedia::ReadMap(Game& game, std::string_view path, NodeId user) {
    const TiledMap* map = FindTiledMap(game.world, Name(path), user);
    if (map == nullptr || !maps_.emplace(path).second) return;
    const auto read = [&](Name picture) {
        if (!picture.Empty()) game.library.TryGet(picture.View(), &LoadPicture, {Name(MapName::Parse(path).file)});
    };
    // What is wrong with a tile that is never placed does no harm.
    std::vector<bool> seen(map->tiles.size());
    const auto readTile = [&](uint32_t gid) {
        const TiledTile* tile = map->TileOf(gid);
        if (tile == nullptr || seen[gid & kTileNumberMask]) return;
        seen[gid & kTileNumberMask] = true;
        read(tile->Drawn());
        for (const TileFrame& frame : tile->frames) read(map->tiles[frame.number].Drawn());
    };
    for (const TiledObject& object : map->objects) readTile(object.gid);
    for (const TiledLayer& layer : map->layers) {
        for (const TileBlock& block : layer.blocks) std::ranges::for_each(block, readTile);
        for (const PlacedPicture& picture : layer.pictures) read(picture.texture);
    }
    for (const TiledLayer& layer : map->layers) read(layer.image);
}

} // namespace pinion::cli
