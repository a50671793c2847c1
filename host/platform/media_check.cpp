#include "platform/media_check.h"

#include "content/library.h"
#include "content/media_kind.h"
#include "content/picture_settings.h"
#include "platform/drawing/shader_outline.h"
#include "platform/sound/sound_file.h"
#include "text/font.h"
#include "view/sound/sound_bank.h"

#include <algorithm>
#include <set>

namespace pinion {
namespace {

std::shared_ptr<const Prefab> TryReadNodes(Library& library, const std::string& path) {
    try {
        const DocumentKind kind = library.KindOf(path);
        if (kind == DocumentKind::Scene) return library.GetScene(path);
        return kind == DocumentKind::Prefab ? library.GetPrefab(path) : nullptr;
    } catch (const Error&) {
        // Whoever checks scenes reports it.
        return nullptr;
    }
}

class MediaChecker {
public:
    explicit MediaChecker(Library& library) : library_(library) {}

    void CheckUsedBy(const Prefab& prefab, bool isScene) {
        for (const NodeTemplate& node : prefab.nodes) {
            const size_t firstUse = shaderUses_.size();
            std::vector<Name> uniforms;
            for (const ComponentTemplate& component : node.components) {
                for (const FieldValue& value : component.fields) {
                    if (value.field->asset != AssetKind::None)
                        CheckUse(value.field->asset, value.value.As<std::string>(), value.position);
                    if (value.field->asset == AssetKind::Shader)
                        shaderUses_.push_back({value.value.As<Name>(), value.position, isScene, {}});
                    if (component.type->name == "Uniform" && value.field->name == "Name")
                        uniforms.push_back(value.value.As<Name>());
                }
            }
            for (ShaderUse& use : std::span(shaderUses_).subspan(firstUse)) use.uniforms = uniforms;
            for (const Name name : uniforms) {
                if (std::ranges::count(allUniforms_, name) == 0) allUniforms_.push_back(name);
            }
        }
    }

    void CheckNormalMaps() {
        const std::shared_ptr<const PictureSettings> settings = PictureSettingsOf(library_);
        for (const TextureRule& rule : settings->textures) CheckUse(AssetKind::Texture, rule.normalMap, rule.position);
    }

    void CheckUniforms(Diagnostics& diagnostics) {
        UniformReview review(library_.Files(), diagnostics);
        for (const ShaderUse& use : shaderUses_) {
            if (use.shader.Empty() || !library_.Files().Exists(use.shader.View())) continue;
            // A prefab may leave a uniform to its instances.
            if (const auto outline = library_.TryGet(use.shader.View(), &LoadShaderOutline))
                review.WarnOfUnset(*outline, use.shader, use.inScene ? use.uniforms : allUniforms_, use.position);
        }
    }

    void CheckSoundBank() {
        const std::shared_ptr<const SoundBank> bank = library_.TryGet(kAudioFile, &LoadSoundBank);
        if (bank == nullptr) return;
        for (const SoundEvent& event : bank->events) {
            for (const SoundFile& file : event.files)
                CheckUse(AssetKind::Sound, std::string(file.path.View()), file.position);
        }
        for (const MusicLoop& music : bank->music) {
            const std::string_view path = music.file.path.View();
            used_.emplace(path);
            if (library_.Files().Exists(path) && library_.TryGet(path, &LoadMusicBytes, music.file.position) != nullptr)
                library_.TryGet(path, &LoadMusicLoop);
        }
    }

    void CheckTheRest(Diagnostics& diagnostics) const {
        for (const std::string& path : library_.Files().List()) {
            const AssetKind kind = MediaKindOf(path);
            if (kind == AssetKind::None || used_.contains(path)) continue;
            // A library of its own, so that nothing is kept and its errors can be turned into warnings.
            Diagnostics problems;
            Library apart(library_.Files(), library_.Types(), problems);
            if (kind == AssetKind::Texture) apart.TryGet(path, &LoadPicture);
            if (kind == AssetKind::Font) apart.TryGet(path, &LoadFont);
            if (kind == AssetKind::Sound) apart.TryGet(path, &LoadMusicBytes);
            for (const Diagnostic& problem : problems.All()) diagnostics.Warning({Name(path)}, problem.message);
        }
    }

    NamedShaders shaders;

private:
    struct ShaderUse {
        Name shader;
        SourcePosition position;
        bool inScene;
        /// Those that its node sets.
        std::vector<Name> uniforms;
    };

    void CheckUse(AssetKind kind, const std::string& path, SourcePosition user) {
        if (kind == AssetKind::Controller && IsAsepriteFile(path)) kind = AssetKind::Texture;
        // A missing file was reported when its user was read.
        if (path.empty() || !used_.insert(path).second || !library_.Files().Exists(path)) return;
        if (kind == AssetKind::Texture) library_.TryGet(path, &LoadPicture, user);
        if (kind == AssetKind::Font) library_.TryGet(path, &LoadFont, user);
        if (kind == AssetKind::Sound) library_.TryGet(path, &LoadSoundSamples, user);
        if (kind == AssetKind::Shader) shaders.emplace(NormalizePath(path), user);
    }

    Library& library_;
    std::set<std::string> used_;
    std::vector<ShaderUse> shaderUses_;
    std::vector<Name> allUniforms_;
};

} // namespace

NamedShaders CheckMedia(Library& library, Diagnostics& diagnostics) {
    MediaChecker checker(library);
    checker.CheckSoundBank();
    for (const std::string& path : library.Files().List(".xml")) {
        if (const std::shared_ptr<const Prefab> nodes = TryReadNodes(library, path))
            checker.CheckUsedBy(*nodes, library.KindOf(path) == DocumentKind::Scene);
    }
    checker.CheckNormalMaps();
    checker.CheckUniforms(diagnostics);
    checker.CheckTheRest(diagnostics);
    return checker.shaders;
}

} // namespace pinion
