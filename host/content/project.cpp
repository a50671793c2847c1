#include "content/project.h"

#include "content/input_names.h"
#include "content/library.h"
#include "content/project_layout.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"

#include <filesystem>
#include <span>
#include <utility>

namespace pinion {
namespace {

struct MenuBinding {
    std::string_view keys;
    std::string_view gamepad;
};

// In the order of kMenuActions.
constexpr std::array<MenuBinding, kMenuActions.size()> kMenuBindings = {{{"Up W", "DPadUp LeftStickUp"},
                                                                         {"Down S", "DPadDown LeftStickDown"},
                                                                         {"Left A", "DPadLeft LeftStickLeft"},
                                                                         {"Right D", "DPadRight LeftStickRight"},
                                                                         {"Enter Space", "A"},
                                                                         {"Escape", "B"},
                                                                         {"MouseLeft", ""}}};

Vec2 ParsePixelSize(std::string_view text) {
    constexpr float kLargest = 16384;
    const Vec2 size = ParseVec2(text);
    for (const float side : {size.x, size.y}) {
        if (side < 1 || side > kLargest || side != std::floor(side)) {
            Fail("'{}' is not two whole numbers from 1 to {}", text, kLargest);
        }
    }
    return size;
}

Vec2 ParseGravity(std::string_view text) {
    constexpr float kStrongest = 1e6F;
    const Vec2 gravity = ParseVec2(text);
    if (!(Length(gravity) <= kStrongest)) Fail("'{}' is stronger than the limit of {}", text, kStrongest);
    return gravity;
}

// It becomes a folder's name, on any system.
std::string ParseId(std::string_view text) {
    constexpr size_t kLongest = 100;
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz0123456789";
    const std::string id = ToLower(Trim(text));
    if (id.empty() || id.size() > kLongest ||
        id.find_first_not_of(fmt::format("{}._-", kLetters)) != std::string::npos ||
        kLetters.find(id.front()) == std::string_view::npos || id.back() == '.') {
        Fail("'{}' cannot name a save folder: an Id has 1 to {} of A-Z, a-z, 0-9, '.', '_' and '-', starts with a "
             "letter or a digit, and does not end in a dot",
             text, kLongest);
    }
    return std::string(Trim(text));
}

class ProjectReader {
public:
    ProjectReader(const Folder& folder, Diagnostics& problems) : folder_(folder), problems_(problems) {}

    Project Read(const XmlElement& root) {
        CheckRoot(root, "Project");
        ReadSettings(root);
        project_.text = ReadTextSettings(root, &folder_, problems_);
        CheckNoText(root, problems_);
        for (const XmlElement& child : root.children) {
            if (child.Is("Input")) {
                ReadInput(child);
            } else if (child.Is("Export")) {
                ReadExport(child);
            } else if (!child.Is("Texture") && !child.Is("Texts")) {
                ReportUnknown(child, root, {"Input", "Export", "Texture", "Texts"});
            }
        }
        const size_t ownActions = project_.actions.size();
        AddMenuActions();
        for (const XmlElement* keys : keySets_) ReadOrReport(problems_, keys->position, [&] { ReadKeySet(*keys); });
        ShareMenuKeys(ownActions);
        if (project_.actions.size() > kMaxActions) {
            FailAt(root.Child("Input")->position, "more input actions than the limit of {}, counting the {} of menus",
                   kMaxActions, kMenuActions.size());
        }
        return std::move(project_);
    }

private:
    template <class T, class Parse> void Take(const XmlElement& element, std::string_view name, T& value, Parse parse) {
        const XmlAttribute* attribute = element.Attribute(name);
        if (attribute != nullptr) ReadOrReport(problems_, {}, [&] { value = ParseAttribute(*attribute, parse); });
    }

    void ReadSettings(const XmlElement& root) {
        CheckAttributes(root, {"Version",       "Migration",  "Name",   "Id",         "SavesFrom", "Start",
                               "FixedRate",     "Gravity",    "Window", "Resolution", "Stretch",   "Filter",
                               "PixelsPerUnit", "Persistent", "Icon",   "Font",       "BoldFont",  "FallbackFonts",
                               "Theme",         "Locale",     "Players"},
                        problems_);
        project_.name = Trim(root.Value("Name"));
        if (project_.name.empty()) project_.name = folder_.Root().substr(folder_.Root().rfind('/') + 1);
        // Only checked here: migration reads it for itself.
        int64_t steps = 0;
        Take(root, "Migration", steps, [](std::string_view text) { return ParseInteger(text, 0); });
        Take(root, "Id", project_.id, ParseId);
        Take(root, "SavesFrom", project_.savesFrom, [](std::string_view text) { return std::string(Trim(text)); });
        ReadOrReport(problems_, {}, [&] { RequireAttribute(root, "Start"); });
        Take(root, "Start", project_.start, [this](std::string_view text) { return ExistingPath(text); });
        Take(root, "Icon", project_.icon, [this](std::string_view text) { return ExistingPath(text); });
        Take(root, "Players", project_.players,
             [](std::string_view text) { return static_cast<int>(ParseInteger(text, 1, int64_t{kMaxPlayers})); });
        Take(root, "FixedRate", project_.fixedRate,
             [](std::string_view text) { return ParseFloatBetween(text, 1, 1000); });
        Take(root, "Gravity", project_.gravity, ParseGravity);
        Take(root, "Window", project_.window, ParsePixelSize);
        Take(root, "Resolution", project_.resolution, ParsePixelSize);
        project_.picture = ReadPictureSettings(folder_, root, problems_);
        if (project_.picture.stretch && project_.resolution == Vec2{}) project_.resolution = project_.window;
        Take(root, "PixelsPerUnit", project_.pixelsPerUnit,
             [](std::string_view text) { return ParseFloatBetween(text, 0.01F, 10000); });
        Take(root, "Persistent", project_.persistent, [this](std::string_view text) { return ExistingPaths(text); });
    }

    std::string ExistingPath(std::string_view text) const {
        std::string path = NormalizePath(text);
        if (!folder_.Exists(path)) throw Error(MissingFileMessage(folder_, path));
        return path;
    }

    // Spaces part the paths, yet a path may hold spaces too: it runs up to a comma, or to a word that ends in .xml.
    std::vector<std::string> ExistingPaths(std::string_view list) const {
        std::vector<std::string> paths;
        const char* start = nullptr;
        for (std::string_view word = TakeWord(list); !word.empty(); word = TakeWord(list)) {
            if (start == nullptr) start = word.data();
            if (!ToLower(word).ends_with(".xml") && !Trim(list).empty() && !Trim(list).starts_with(',')) continue;
            std::string path = ExistingPath({start, list.data()});
            if (std::ranges::count(paths, path) > 0) Fail("'{}' is listed twice", path);
            paths.push_back(std::move(path));
            start = nullptr;
        }
        return paths;
    }

    void ReadExport(const XmlElement& element) {
        CheckAttributes(element, {"Include", "Exclude"}, problems_);
        CheckEmpty(element, problems_);
        ReadPatterns(element.Attribute("Include"), project_.exportInclude);
        ReadPatterns(element.Attribute("Exclude"), project_.exportExclude);
    }

    // Spaces part the patterns, unless the list has commas or is the path of one file or folder.
    void ReadPatterns(const XmlAttribute* attribute, std::vector<ExportPattern>& patterns) {
        constexpr size_t kMostPatterns = 1000;
        if (attribute == nullptr) return;
        ReadOrReport(problems_, attribute->position, [&] {
            std::string_view list = Trim(attribute->value);
            std::error_code error;
            const bool keepsSpaces = list.find(',') != std::string_view::npos ||
                                     std::filesystem::exists(fmt::format("{}/{}", folder_.Root(), list), error);
            while (!list.empty()) {
                const size_t length = std::min(list.find_first_of(keepsSpaces ? "," : " \t\n"), list.size());
                const std::string_view pattern = Trim(list.substr(0, length));
                list.remove_prefix(std::min(length + 1, list.size()));
                if (pattern.empty()) continue;
                if (patterns.size() == kMostPatterns) Fail("more patterns than the limit of {}", kMostPatterns);
                patterns.push_back({NormalizePath(pattern), attribute->position});
            }
        });
    }

    void ReadInput(const XmlElement& input) {
        CheckAttributes(input, {}, problems_);
        CheckNoText(input, problems_);
        for (const XmlElement& child : input.children) {
            if (project_.actions.size() > kMaxActions) return;
            if (child.Is("Axis") || child.Is("Button")) {
                ReadOrReport(problems_, child.position, [&] { ReadAction(child); });
            } else if (child.Is("Keys")) {
                keySets_.push_back(&child);
            } else {
                ReportUnknown(child, input, {"Axis", "Button", "Keys"});
            }
        }
    }

    void ReadAction(const XmlElement& element) {
        InputAction action{{}, element.Is("Axis")};
        const auto bind = [&](std::string_view attribute, std::vector<Name>& names, InputKind kind) {
            Take(element, attribute, names, [kind](std::string_view text) { return ParseInputList(kind, text); });
        };
        CheckEmpty(element, problems_);
        if (action.isAxis) {
            CheckAttributes(
                element, {"Name", "Negative", "Positive", "Gamepad", "GamepadNegative", "GamepadPositive", "DeadZone"},
                problems_);
            bind("Negative", action.negativeKeys, InputKind::Key);
            bind("Positive", action.keys, InputKind::Key);
            bind("Gamepad", action.gamepadAxes, InputKind::GamepadAxis);
            bind("GamepadNegative", action.negativeGamepadButtons, InputKind::GamepadButton);
            bind("GamepadPositive", action.gamepadButtons, InputKind::GamepadButton);
            Take(element, "DeadZone", action.deadZone,
                 [](std::string_view text) { return ParseFloatBetween(text, 0, 0.99F); });
        } else {
            CheckAttributes(element, {"Name", "Keys", "Gamepad"}, problems_);
            bind("Keys", action.keys, InputKind::Key);
            bind("Gamepad", action.gamepadButtons, InputKind::GamepadButton);
        }
        const std::string_view name = Trim(RequireAttribute(element, "Name").value);
        if (!HasWord(name, name) || name.find('#') != std::string_view::npos) {
            Fail("an action's name is one word, not '{}'", name);
        }
        if (HasAction(name)) Fail("there is already an action '{}'", name);
        action.name = Name(name);
        project_.actions.push_back(std::move(action));
    }

    void ReadKeySet(const XmlElement& element) {
        CheckAttributes(element, {"Player"}, problems_);
        CheckNoText(element, problems_);
        const int player = ParseAttribute(RequireAttribute(element, "Player"), [this](std::string_view text) {
            const int found = FindPlayer(ParseInteger(text), project_.players);
            if (found < 1) Fail("the keys of player 0 are those on the actions themselves");
            return found;
        });
        for (const XmlElement& child : element.children) {
            if (child.Is("Axis") || child.Is("Button")) {
                ReadOrReport(problems_, child.position, [&] { ReadOtherKeys(child, static_cast<size_t>(player)); });
            } else {
                ReportUnknown(child, element, {"Axis", "Button"});
            }
        }
    }

    void ReadOtherKeys(const XmlElement& element, size_t player) {
        const std::string_view name = Trim(RequireAttribute(element, "Name").value);
        InputAction& action = project_.actions[FindAction(project_.Settings().actions, name)];
        if (action.isAxis != element.Is("Axis"))
            Fail("'{}' is {}", name, action.isAxis ? "an <Axis>, not a <Button>" : "a <Button>, not an <Axis>");
        ActionKeys& own = action.otherKeys[player - 1];
        if (own != ActionKeys{}) Fail("player {} already has keys for '{}'", player, name);
        const auto parse = [](std::string_view text) { return ParseInputList(InputKind::Key, text); };
        CheckEmpty(element, problems_);
        if (action.isAxis) {
            CheckAttributes(element, {"Name", "Negative", "Positive"}, problems_);
        } else {
            CheckAttributes(element, {"Name", "Keys"}, problems_);
        }
        Take(element, action.isAxis ? "Positive" : "Keys", own.keys, parse);
        if (action.isAxis) Take(element, "Negative", own.negativeKeys, parse);
    }

    // A built-in key of menus goes to the player who plays with it, so the arrows steer the menu of whoever has them.
    void ShareMenuKeys(size_t ownActions) {
        const auto setOf = [&](Name key, const InputAction& menu) {
            for (size_t set = 0; set < kMaxPlayers; set++) {
                for (const InputAction& action : std::span(project_.actions).first(ownActions)) {
                    const ActionKeys own =
                        set == 0 ? ActionKeys{action.keys, action.negativeKeys} : action.otherKeys[set - 1];
                    if (std::ranges::count(own.keys, key) + std::ranges::count(own.negativeKeys, key) > 0) return set;
                }
            }
            // Or else to one whose <Keys> name it for this very action.
            for (size_t set = 1; set < kMaxPlayers; set++) {
                if (std::ranges::count(menu.otherKeys[set - 1].keys, key) > 0) return set;
            }
            return size_t{0};
        };
        for (InputAction& menu : std::span(project_.actions).subspan(ownActions)) {
            for (const Name key : std::exchange(menu.keys, {})) {
                const size_t set = setOf(key, menu);
                std::vector<Name>& keys = set == 0 ? menu.keys : menu.otherKeys[set - 1].keys;
                if (std::ranges::count(keys, key) == 0) keys.push_back(key);
            }
        }
    }

    bool HasAction(std::string_view name) const {
        return std::ranges::any_of(
            project_.actions, [&](const InputAction& action) { return EqualsIgnoreCase(action.name.View(), name); });
    }

    void AddMenuActions() {
        for (size_t i = 0; i < kMenuActions.size(); i++) {
            if (HasAction(kMenuActions[i])) continue;
            project_.actions.push_back(
                {.name = Name(kMenuActions[i]),
                 .keys = ParseInputList(InputKind::Key, kMenuBindings[i].keys),
                 .gamepadButtons = ParseInputList(InputKind::GamepadButton, kMenuBindings[i].gamepad)});
        }
    }

    void ReportUnknown(const XmlElement& child, const XmlElement& parent, const std::vector<std::string_view>& known) {
        problems_.Error(child.position, fmt::format("<{}> cannot be inside <{}>{}", child.name, parent.name,
                                                    DidYouMean(child.name, known)));
    }

    const Folder& folder_;
    Diagnostics& problems_;
    Project project_;
    /// They are read last, since they name actions.
    std::vector<const XmlElement*> keySets_;
};

} // namespace

WorldSettings Project::Settings() const {
    WorldSettings settings{fixedRate, gravity, pixelsPerUnit, window,
                           picture.ScalingOf(resolution).VisibleSize(window, resolution)};
    for (const InputAction& action : actions) settings.actions.push_back(action.name);
    settings.players = players;
    return settings;
}

Project ReadProject(const Folder& folder, const XmlDocument& document) {
    Diagnostics problems;
    Project project = ProjectReader(folder, problems).Read(document.Root());
    problems.ThrowFirstError();
    return project;
}

Project LoadProject(const Folder& folder, Diagnostics& diagnostics, ProjectErrors errors) {
    Diagnostics problems;
    Project project;
    const Name file(kProjectFile);
    const bool read = ReadOrReport(problems, {file}, [&] {
        RequireProjectFile(folder);
        project = ProjectReader(folder, problems).Read(XmlDocument(folder.Read(kProjectFile), file).Root());
    });
    for (const Diagnostic& problem : problems.All()) diagnostics.Report(problem);
    if (errors == ProjectErrors::Refuse) problems.ThrowFirstError();
    if (!read) project = ProjectReader(folder, problems).Read(XmlDocument("<Project/>", file).Root());
    return project;
}

} // namespace pinion
