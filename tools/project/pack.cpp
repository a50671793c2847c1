#include "project/pack.h"

#include "content/media_kind.h"
#include "content/migration/steps.h"
#include "content/project.h"
#include "content/xml_reading.h"
#include "content/xml_writer.h"
#include "core/text.h"
#include "core/wildcards.h"
#include "project/dependencies.h"
#include "view/sound/sound_bank.h"

#include <filesystem>

namespace pinion::project {
namespace {

constexpr int kPackVersion = 3;
constexpr std::string_view kManifestFile = "pack.xml";
constexpr std::string_view kPackedFolder = "files/";

void CopyElement(XmlWriter& writer, const XmlElement& element) {
    writer.Open(element.name);
    for (const XmlAttribute& attribute : element.attributes) writer.Attribute(attribute.name, attribute.value);
    for (const XmlElement& child : element.children) CopyElement(writer, child);
    writer.Close();
}

bool IsNamedIn(const std::set<std::string>& names, const XmlElement& element) {
    const std::string name = ToLower(Trim(element.Value("Name")));
    return std::ranges::any_of(
        names, [&](const std::string& each) { return !each.starts_with('*') && MatchesWildcards(name, each); });
}

void PackActions(const Dependencies& needed, XmlWriter& writer) {
    const XmlDocument project(needed.projectFile, Name(kProjectFile));
    for (const XmlElement& input : project.Root().children) {
        for (const XmlElement& action : input.children) {
            if (IsNamedIn(needed.mentions, action)) CopyElement(writer, action);
        }
    }
}

void PackSounds(const Folder& folder, Dependencies& needed, XmlWriter& writer) {
    if (!folder.Exists(kAudioFile)) return;
    const XmlDocument bank(folder.Read(kAudioFile), Name(kAudioFile));
    const auto takeFile = [&](const XmlElement& element, std::string_view name) {
        const XmlAttribute* attribute = element.Attribute(name);
        if (attribute == nullptr) return;
        ParseAttribute(*attribute,
                       [&](std::string_view path) { needed.files[NormalizePath(path)] = folder.Read(path); });
    };
    std::set<std::string> buses = needed.mentions;
    std::vector<const XmlElement*> events;
    for (const XmlElement& event : bank.Root().children) {
        if (!event.Is("Event") || !IsNamedIn(needed.mentions, event)) continue;
        events.push_back(&event);
        buses.insert(ToLower(Trim(event.Value("Bus"))));
        takeFile(event, "File");
        for (const XmlElement& file : event.children) takeFile(file, "Path");
    }
    for (const XmlElement& bus : bank.Root().children) {
        // Every project has these three, and their volumes are its own business.
        if (bus.Is("Bus") && IsNamedIn(buses, bus) && !IsNamedIn({"master", "music", "effects"}, bus))
            CopyElement(writer, bus);
    }
    for (const XmlElement* event : events) CopyElement(writer, *event);
    for (const XmlElement& music : bank.Root().children) {
        if (music.Is("Music") && needed.files.contains(ParseAttribute(RequireAttribute(music, "File"), NormalizePath)))
            CopyElement(writer, music);
    }
}

// Gives the pictures, as they were before their normal maps joined them.
std::vector<std::string> TakeNormalMaps(const Folder& folder, const PictureSettings& settings, Archive& files) {
    std::vector<std::string> pictures;
    for (const auto& file : files) {
        if (MediaKindOf(file.first) == AssetKind::Texture) pictures.push_back(file.first);
    }
    for (const std::string& path : pictures) {
        const std::string normalMap(settings.NormalMapOf(path));
        if (!normalMap.empty()) files[normalMap] = folder.Read(normalMap);
    }
    return pictures;
}

// Each picture gets a rule of its own, since one for a folder would reach the other project's pictures too.
void PackTextureRules(const PictureSettings& settings, std::span<const std::string> pictures, const Archive& files,
                      XmlWriter& writer) {
    for (const std::string& path : pictures) {
        const bool isLinear = settings.FilterOf(path) == TextureFilter::Linear;
        const bool hasFilter = isLinear || settings.filter == TextureFilter::Linear;
        const std::string normalMap(settings.NormalMapOf(path));
        const bool hasNormalMap = files.contains(normalMap);
        if (!files.contains(path) || (!hasFilter && !hasNormalMap)) continue;
        writer.Open("Texture").Attribute("Path", path);
        if (hasFilter) writer.Attribute("Filter", isLinear ? "linear" : "nearest");
        if (hasNormalMap) writer.Attribute("NormalMap", normalMap);
        writer.Close();
    }
}

// A pack is given to others just as an export is.
void KeepPrivateFilesHome(const Folder& folder, const PrivateFiles& privacy, Archive& files, Diagnostics& diagnostics) {
    std::erase_if(files, [&](const auto& file) {
        const std::string& path = file.first;
        // A library script that a migration brings is not on the disk.
        const Withheld why = folder.Exists(path) ? privacy.Judge(path, {}) : Withheld::No;
        if (why == Withheld::Key || why == Withheld::GitIgnored) {
            FailAt({Name(path)},
                   R"(the prefab leads to this file, but {}; if it may be shared, add <Export Include="{}"/> to {})",
                   ReasonFor(why), path, kProjectFile);
        }
        if (why == Withheld::Excluded)
            diagnostics.Warning({Name(path)}, "the prefab leads to this file, but project.xml excludes it");
        return why == Withheld::Excluded || why == Withheld::SourceArt;
    });
}

// From the project's root, or else as the shell completes it.
std::string PrefabPathIn(const Folder& folder, std::string_view given) {
    std::error_code error;
    const std::string fromRoot = std::filesystem::relative(given, folder.Root(), error).string();
    const bool leadsInside = !error && !fromRoot.starts_with("..") && folder.Exists(fromRoot);
    const bool isPlain = !std::filesystem::path(given).has_root_directory() && !given.starts_with("..");
    return leadsInside && !(isPlain && folder.Exists(given)) ? fromRoot : NormalizePath(given);
}

Pack UnpackBytes(std::string_view bytes) {
    Archive archive = UnzipArchive(bytes);
    const auto manifest = archive.extract(std::string(kManifestFile));
    if (manifest.empty()) Fail("it is not a pack: it has no {}", kManifestFile);
    Pack pack{XmlDocument(manifest.mapped(), Name(kManifestFile)), {}};
    CheckRoot(pack.manifest.Root(), "Pack", kPackVersion);
    for (auto& [name, contents] : archive) {
        const std::string path = name.substr(name.find('/') + 1);
        if (!name.starts_with(kPackedFolder) || IsProjectWide(path) || NormalizePath(path) != path)
            Fail("a pack cannot hold '{}'", name);
        pack.files[path] = std::move(contents);
    }
    if (!pack.files.contains(RequireAttribute(pack.manifest.Root(), "Prefab").value)) Fail("it lacks its prefab");
    return pack;
}

} // namespace

std::string Pack::Bytes() const {
    Archive archive = {{std::string(kManifestFile), manifest.Bytes()}};
    for (const auto& [path, bytes] : files) archive[std::string(kPackedFolder) + path] = bytes;
    return ZipArchive(archive);
}

Pack MakePack(const Folder& folder, const Registry& types, std::string_view prefab, Diagnostics& diagnostics) {
    const Project project = LoadProject(folder, diagnostics);
    Library library(folder, types, diagnostics);
    const int steps = migration::ProjectSteps(library)->newest;
    const std::string path = PrefabPathIn(folder, prefab);
    const PrivateFiles privacy(folder, project);
    Dependencies needed = GatherDependencies(folder, types, privacy, path);
    for (const std::string& scene : needed.scenes) {
        diagnostics.Warning({Name(scene)}, "the prefab leads to this scene, but a pack holds no scenes");
    }
    XmlWriter writer;
    writer.Open("Pack").Attribute("Version", std::to_string(kPackVersion)).Attribute("Prefab", path);
    writer.Attribute("Project", project.id.empty() ? project.name : project.id)
        .Attribute("Migration", std::to_string(steps));
    PackActions(needed, writer.Open("Input"));
    PackSounds(folder, needed, writer.Close().Open("Audio"));
    const std::vector<std::string> pictures = TakeNormalMaps(folder, project.picture, needed.files);
    KeepPrivateFilesHome(folder, privacy, needed.files, diagnostics);
    PackTextureRules(project.picture, pictures, needed.files, writer.Close());
    return {XmlDocument(writer.Close().Result(), Name(kManifestFile)), std::move(needed.files)};
}

Pack ReadPack(const std::string& file) {
    const std::string bytes = ReadFile(file);
    try {
        return UnpackBytes(bytes);
    } catch (const Error& error) {
        Fail("cannot add '{}': {}", file, error.what());
    }
}

} // namespace pinion::project
