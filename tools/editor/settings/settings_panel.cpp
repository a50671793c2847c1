#include "editor/settings/settings_panel.h"

#include "core/text.h"
#include "editor/widgets/widgets.h"

#include <algorithm>
#include <array>

namespace pinion::editor {
namespace {

// In the order of SettingsPanel::Page.
constexpr std::array<const char*, 4> kSettingsPages = {"Settings", "Input Actions", "Sound Events", "Export"};

// Attributes that are in no group here go with the first.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kSettingGroups = {{
    {"Game", ""},
    {"Picture", "Window Resolution Stretch Filter PixelsPerUnit"},
    {"Physics", "FixedRate Gravity"},
    {"Text", "Font BoldFont FallbackFonts Theme Locale"},
}};

std::string_view GroupOfSetting(std::string_view name) {
    for (const auto& [group, names] : kSettingGroups) {
        if (HasWord(names, name)) return group;
    }
    return kSettingGroups.front().first;
}

} // namespace

void SettingsPanel::Update() {
    export_.Update();
    project_.SaveEdits();
    audio_.SaveEdits();
}

EditedFile* SettingsPanel::File() {
    return page_ == Page::Sound && audio_.Document() != nullptr ? audio_.Document() : project_.Document();
}

void SettingsPanel::DrawMenus() {
    if (!SubMenu("Project")) return;
    for (size_t i = 0; i < kSettingsPages.size(); i++) {
        if (!MenuEntry(fmt::format("{}…", kSettingsPages[i]).c_str())) continue;
        page_ = static_cast<Page>(i);
        Reveal();
    }
    ImGui::Separator();
    if (MenuEntry("Open project.xml as Text")) editor_.OpenInTextEditor({Name(kProjectFile)});
    ImGui::EndMenu();
}

void SettingsPanel::DrawGeneral() {
    const XmlElement& root = project_.Document()->Xml().Root();
    const api::FormatElement& format = project_.Described("Project");
    for (const auto& group : kSettingGroups) {
        FormSection(group.first);
        for (const api::FormatAttribute& attribute : format.attributes) {
            if (!HasWord("Version Migration", attribute.name) && GroupOfSetting(attribute.name) == group.first)
                project_.DrawRow(format, attribute, &root, {}, "Project");
        }
    }
    for (const std::string_view child : format.children) {
        if (HasWord("Input Export", child)) continue;
        FormSection(child);
        project_.DrawChildren(project_.Described(child), &root, {});
    }
}

void SettingsPanel::Listen(std::string_view event) {
    Library& library = editor_.project.Assets();
    const std::shared_ptr<const SoundBank> bank = library.Get(kAudioFile, &LoadSoundBank);
    const SoundEvent& sound = bank->Event(event);
    const auto within = [this](SoundRange range) { return Lerp(range.low, range.high, random_.Unit()); };
    SoundList list;
    list.buses = bank->buses;
    list.cues.push_back({sound.name, sound.files[random_.Next() % sound.files.size()], bank->buses[sound.bus].name,
                         within(sound.volume), within(sound.pitch)});
    if (player_ == nullptr) player_ = std::make_unique<AudioPlayer>(library);
    player_->Play(list, 0);
    editor_.Say(player_->HasDevice() ? fmt::format("Playing {}", list.cues.front().file.path.View())
                                     : "There is no sound device");
}

void SettingsPanel::DrawSound() {
    const XmlElement* root = audio_.Document() != nullptr ? &audio_.Document()->Xml().Root() : nullptr;
    std::vector<std::string_view> kinds = audio_.Described("Audio").children;
    std::stable_partition(kinds.begin(), kinds.end(), [](std::string_view kind) { return kind == "Event"; });
    for (const std::string_view kind : kinds) {
        FormSection(kind == "Event" ? "Events" : kind == "Bus" ? "Buses" : kind);
        audio_.DrawChildren(audio_.Described(kind), root, {}, [this](const XmlElement& element) {
            const std::string name(Trim(element.Value("Name")));
            if (element.Is("Event") &&
                ToolButton("▶ Listen", fmt::format("Listen to {}", name), "As the game plays it"))
                editor_.Later([this, name] { Listen(name); });
        });
    }
}

void SettingsPanel::Draw() {
    // The page changes only after this one is drawn, so that a field which is being typed in takes its text.
    for (size_t i = 0; i < kSettingsPages.size(); i++) {
        if (i > 0) PlaceBeside(ButtonWidth(kSettingsPages[i]));
        if (ToolButton(kSettingsPages[i], fmt::format("Page {}", kSettingsPages[i]), "", static_cast<Page>(i) == page_))
            editor_.Later([this, i] { page_ = static_cast<Page>(i); });
    }
    ImGui::Spacing();
    ImGui::BeginChild(kSettingsPages[static_cast<size_t>(page_)],
                      {std::min(ImGui::GetContentRegionAvail().x, Em(48)), 0});
    if (page_ == Page::Sound) {
        if (audio_.Prepare()) DrawSound();
    } else if (project_.Prepare() && project_.Document() != nullptr) {
        if (page_ == Page::General) DrawGeneral();
        if (page_ == Page::Input) input_.Draw();
        if (page_ == Page::Export) export_.Draw();
    }
    ImGui::EndChild();
}

} // namespace pinion::editor
