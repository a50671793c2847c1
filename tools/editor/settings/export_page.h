#pragma once

#include "editor/settings/form.h"

#include <atomic>
#include <future>
#include <mutex>

namespace pinion::editor {

/// What `pinion export` does, on a thread of its own.
class ExportPage {
public:
    ExportPage(Editor& editor, Form& form);
    /// Stops an export that is under way, which leaves its destination as it was.
    ~ExportPage();
    ExportPage(const ExportPage&) = delete;
    ExportPage& operator=(const ExportPage&) = delete;

    /// In every frame, shown or not.
    void Update();
    void Draw();
    bool Running() const { return job_.valid(); }

private:
    void ChooseTarget(const std::string& target);
    void Start();
    void DrawLog();

    Editor& editor_;
    Form& form_;
    std::string target_;
    /// Why this Pinion cannot export to it, if so.
    std::string lacking_;
    /// By target.
    std::map<std::string, std::string> places_;
    std::mutex mutex_;
    std::vector<ConsoleLine> lines_;
    size_t linesShown_ = 0;
    std::atomic<bool> stopped_ = false;
    std::future<void> job_;
};

} // namespace pinion::editor
