#include "editor/settings/export_page.h"

#include "core/text.h"
#include "editor/file_actions.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"
#include "export/check_folder.h"
#include "export/export_game.h"
#include "os/paths.h"

#include <filesystem>

namespace pinion::editor {

ExportPage::ExportPage(Editor& editor, Form& form) : editor_(editor), form_(form) {}

ExportPage::~ExportPage() {
    stopped_ = true;
    if (job_.valid()) job_.wait();
}

void ExportPage::ChooseTarget(const std::string& target) {
    target_ = target;
    places_.try_emplace(target, fmt::format("{}-{}", editor_.project.Files().Root(), target));
    lacking_.clear();
    try {
        shipping::FindKit(*shipping::FindTarget(target));
    } catch (const Error& error) {
        lacking_ = error.what();
    }
}

void ExportPage::Start() {
    std::string place(Trim(places_[target_]));
    if (place.empty()) Fail("say where the export goes");
    if (place.starts_with("~/")) place.replace(0, 1, os::HomeFolder());
    SaveFiles(editor_, editor_.project.OpenFiles());
    const auto log = [this](ConsoleLine line) {
        const std::scoped_lock lock(mutex_);
        lines_.push_back(std::move(line));
    };
    shipping::ExportJob job;
    job.project = editor_.project.Files().Root();
    job.out = (std::filesystem::path(job.project).parent_path() / place).string();
    job.target = shipping::FindTarget(target_);
    job.check = shipping::CheckFolder;
    job.report = [log](const Diagnostic& problem) { log({problem.Format(), problem.severity, problem.position}); };
    job.progress = [log](std::string_view line) { log({std::string(line)}); };
    job.stopped = [this] { return stopped_.load(); };
    lines_.clear();
    stopped_ = false;
    editor_.Say("Exporting…");
    job_ = std::async(std::launch::async, [job, log] {
        try {
            shipping::ExportGame(job);
        } catch (const std::exception& error) {
            log({error.what(), Severity::Error});
        }
    });
}

void ExportPage::Update() {
    if (!job_.valid() || job_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    job_.get();
    editor_.Say(lines_.back().text, lines_.back().severity);
}

void ExportPage::DrawLog() {
    const std::scoped_lock lock(mutex_);
    for (const ConsoleLine& line : lines_) {
        const uint32_t faulty = line.severity == Severity::Error ? theme::kError : theme::kWarning;
        WrappedText(line.text, line.severity ? faulty : theme::kDim);
        if (ImGui::IsItemClicked()) editor_.GoTo(line.position);
    }
    if (std::exchange(linesShown_, lines_.size()) != lines_.size()) ImGui::SetScrollHereY(1);
    if (!Running() && !lines_.empty()) LandmarkAt("Export result", {}, lines_.back().text);
}

void ExportPage::Draw() {
    if (target_.empty()) ChooseTarget(std::string(shipping::ExportJob().target->name));
    ImGui::BeginDisabled(Running());
    ImGui::PushID("target");
    FieldLabel({"Target", "What plays it"}, FieldOrigin::Live);
    ImGui::PopID();
    for (const std::string& target : shipping::TargetNames()) {
        if (ToolButton(SpacedName(target).c_str(), fmt::format("Target {}", target), "", target == target_))
            ChooseTarget(target);
        ImGui::SameLine();
    }
    ImGui::NewLine();
    const FieldSpec place{"Destination",
                          "A folder, or a .zip or .tar.gz file. Only an earlier export is replaced. A relative path "
                          "starts beside the project's folder.",
                          Kind::Name};
    if (const ValueEdit edit = FieldRow(place, places_[target_], FieldOrigin::Default, "Export.Destination");
        edit.finished)
        places_[target_] = edit.text;
    const XmlElement& root = form_.Document()->Xml().Root();
    const XmlElement* element = root.Child("Export");
    const ElementPath path = {element != nullptr ? static_cast<size_t>(element - root.children.data()) : 0};
    const api::FormatElement& format = form_.Described("Export");
    for (const api::FormatAttribute& attribute : format.attributes)
        form_.DrawRow(format, attribute, element, path, "Export");
    ImGui::EndDisabled();
    ImGui::Spacing();
    if (!lacking_.empty()) {
        WrappedText(lacking_, theme::kWarning);
        Landmark("Export lacks", lacking_);
    } else if (Running()) {
        if (PushButton("Stop the Export", Em(11))) stopped_ = true;
    } else if (PrimaryButton("Save All and Export", Em(11))) {
        editor_.Later([this] { Start(); });
    }
    ImGui::Spacing();
    DrawLog();
}

} // namespace pinion::editor
