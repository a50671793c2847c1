#include "explore/route_file.h"

#include "core/encoding.h"
#include "core/parse.h"
#include "core/text.h"

#include <algorithm>

namespace pinion::explore {
namespace {

constexpr std::string_view kSceneComment = "# step ";
constexpr int64_t kLongestRouteRead = 500'000;

std::vector<std::string_view> LinesOfRouteFile(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

void ReadSceneComment(std::string_view line, std::map<int, std::string>& scenes) {
    const size_t colon = line.find(':');
    if (!line.starts_with(kSceneComment) || colon == std::string_view::npos) return;
    const std::string_view step = line.substr(kSceneComment.size(), colon - kSceneComment.size());
    if (!step.empty() && step.size() < 8 && step.find_first_not_of("0123456789") == std::string_view::npos)
        scenes[static_cast<int>(ParseInteger(step))] = Trim(line.substr(colon + 1));
}

} // namespace

std::string WriteRouteFile(const RouteFile& file, const WorldSettings& settings) {
    const std::vector<Name>& actions = settings.actions;
    const std::vector<size_t> slots = SlotsOf(actions.size(), settings.players);
    // One more, in which a scene that the last step entered gets its Ready.
    std::string text = fmt::format("# steps {}\nVersion {}\nGoal {}\n", file.route.size() + 1,
                                   settings.players > 1 ? 4 : 3, file.heading.goal);
    if (!file.heading.scene.empty()) text += fmt::format("Scene {}\n", file.heading.scene);
    if (file.heading.seed.value_or(0) != 0) text += fmt::format("Seed {}\n", file.heading.seed.value_or(0));
    Controls before;
    for (size_t step = 0; step <= file.route.size(); step++) {
        if (const auto scene = file.scenes.find(static_cast<int>(step)); scene != file.scenes.end())
            text += fmt::format("{}{}: {}\n", kSceneComment, step, scene->second);
        const bool isLast = step == file.route.size();
        const Controls now = isLast ? Controls{.pointer = before.pointer} : file.route[step];
        if (now.pointer != before.pointer)
            text += fmt::format("{} input.MouseScreen {}\n", step, FormatVec2(now.pointer));
        for (const size_t slot : slots) {
            // The last step always has a line, which says how long the route is.
            if (now.values[slot] == before.values[slot] && !(isLast && slot == 0 && now == before)) continue;
            text += fmt::format("{} {} {}", step, actions[slot % kMaxActions].View(), FormatFloat(now.ValueOf(slot)));
            text += settings.players > 1 ? fmt::format(" {}\n", slot / kMaxActions) : "\n";
        }
        before = now;
    }
    return text;
}

RouteFile ReadRouteFile(std::string_view bytes, Name file, const WorldSettings& settings) {
    const std::vector<Name>& actions = settings.actions;
    const std::vector<size_t> slots = SlotsOf(actions.size(), settings.players);
    RouteFile read{ReadInputHeading(bytes, file), {}};
    const std::string text = NormalizeLineEnds(DecodeText(bytes, file).text);
    const std::vector<std::string_view> lines = LinesOfRouteFile(text);
    InputScript script;
    try {
        script = InputScript(text, file, actions, settings.players);
    } catch (const Error& error) {
        const std::string_view wrong = lines.at(static_cast<size_t>(std::max(error.Position().line, 1) - 1));
        script = InputScript(text.substr(0, static_cast<size_t>(wrong.data() - text.data())), file, actions,
                             settings.players);
        read.whole = false;
    }
    for (const std::string_view line : lines) ReadSceneComment(line, read.scenes);
    FrameInput input;
    for (int64_t step = 0; step < std::min(script.Length(), kLongestRouteRead); step++) {
        script.Apply(step, input);
        Controls& controls = read.route.emplace_back();
        for (const size_t slot : slots) {
            const auto& values = settings.players > 1 ? input.players[slot / kMaxActions].values : input.values;
            controls.Set(slot, values[slot % kMaxActions]);
        }
        controls.pointer = input.mouse;
    }
    return read;
}

} // namespace pinion::explore
