#include "editor/manual/manual_panel.h"

#include "core/text.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"
#include "sim/migration/bundled.h"

#include <algorithm>

namespace pinion::editor {
namespace {

std::string WordsOfSpans(const ManualText& text) {
    std::string words;
    for (const ManualSpan& span : text) words += span.text;
    return words;
}

std::string WordsOfBlock(const ManualBlock& block) {
    std::string words = block.kind == ManualBlock::Kind::Code ? block.detail : WordsOfSpans(block.text);
    for (const std::vector<ManualText>& row : block.rows) {
        for (const ManualText& cell : row) words.append(" ").append(WordsOfSpans(cell));
    }
    return words;
}

// Only other pages can be shown here.
bool LeadsIntoManual(std::string_view link) {
    const std::string_view file = link.substr(0, link.find('#'));
    return !link.empty() && link.find("://") == std::string_view::npos && (file.empty() || file.ends_with(".md"));
}

} // namespace

void OpenManual(Editor& editor, std::string address) {
    editor.Later([&editor, address = std::move(address)] {
        for (const std::unique_ptr<EditorPanel>& panel : editor.panels) {
            if (auto* manual = dynamic_cast<ManualPanel*>(panel.get())) manual->Open(address);
        }
    });
}

// Pages are named from the folder above the manual's, since some links lead there.
void ManualPanel::Open(std::string_view address) {
    const size_t hash = std::min(address.find('#'), address.size());
    const std::string page = PathBeside("docs/", address.substr(0, hash));
    blocks_ = ReadManualPage(Folder(BundledFolder("docs").Root() + "/..").ReadText(page));
    page_ = page;
    anchor_ = address.substr(std::min(hash + 1, address.size()));
    visited_.emplace_back(address);
    pictures_.clear();
    search_.clear();
    framesToScroll_ = 3;
    Reveal();
}

void ManualPanel::Follow(const std::string& link) {
    editor_.Later([this, link] {
        const size_t hash = std::min(link.find('#'), link.size());
        Open(fmt::format("../{}{}", hash == 0 ? page_ : PathBeside(page_, link.substr(0, hash)), link.substr(hash)));
    });
}

void ManualPanel::Search() {
    const Folder docs = BundledFolder("docs");
    for (const std::string& path : sections_.empty() ? docs.List(".md") : std::vector<std::string>()) {
        std::string page = path;
        for (const ManualBlock& block : ReadManualPage(docs.ReadText(path))) {
            if (block.kind == ManualBlock::Kind::Title) page = WordsOfBlock(block);
            if (block.kind <= ManualBlock::Kind::Heading)
                sections_.emplace_back(Hit{fmt::format("{}#{}", path, block.detail), WordsOfBlock(block), page}, "");
            if (!sections_.empty()) sections_.back().second.append(" ").append(WordsOfBlock(block));
        }
    }
    hits_.clear();
    for (const auto& [section, text] : sections_) {
        if (!MatchesSearch(text, search_)) continue;
        const bool inTitle = MatchesSearch(section.title, search_);
        hits_.emplace_back(section).rank = !inTitle ? 2 : section.title == section.page ? 0 : 1;
    }
    std::ranges::stable_sort(hits_, {}, &Hit::rank);
}

// Dear ImGui wraps only text of one look, so this places each word.
void ManualPanel::DrawText(const ManualText& text, uint32_t color) {
    const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x;
    const float lineHeight = Em(1.4F);
    Vec2 pen;
    for (const ManualSpan& span : text) {
        const bool isCode = span.look == ManualSpan::Look::Code;
        const bool isLink = LeadsIntoManual(span.link);
        const uint32_t own = isCode ? Rgb(0xd8c39a) : span.look == ManualSpan::Look::Strong ? Rgb(0xffffff) : color;
        if (isCode) ImGui::PushFont(MonospaceFont());
        for (std::string_view rest = span.text; !rest.empty();) {
            const std::string_view word = rest.substr(0, std::min(rest.find(' '), rest.size() - 1) + 1);
            rest.remove_prefix(word.size());
            const Vec2 size = TextSize(word);
            if (pen.x > 0 && pen.x + TextSize(Trim(word)).x > width) pen = {0, pen.y + lineHeight};
            const Bounds box = Bounds{{}, size}.Shifted(corner + pen);
            pen.x += size.x;
            if (!ImGui::IsRectVisible(ToGui(box.min), ToGui(box.max))) continue;
            PaintText(box.min + Vec2{0, isCode ? 1.F : 0.F}, word, isLink ? theme::kPrefab : own);
            if (!isLink) continue;
            LandmarkAt(fmt::format("Link {}", span.link), box);
            if (!ImGui::IsWindowHovered() || !ImGui::IsMouseHoveringRect(ToGui(box.min), ToGui(box.max))) continue;
            ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
            if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) Follow(span.link);
        }
        if (isCode) ImGui::PopFont();
    }
    ImGui::Dummy({0, pen.y + Em(1.1F)});
}

void ManualPanel::DrawTable(const ManualBlock& table) {
    const size_t columns = table.rows.empty() ? 0 : std::min<size_t>(table.rows.front().size(), 16);
    if (columns == 0 || !ImGui::BeginTable("table", static_cast<int>(columns), ImGuiTableFlags_BordersInnerH)) return;
    for (size_t column = 0; column < columns; column++) {
        size_t longest = 0;
        for (const std::vector<ManualText>& row : table.rows)
            longest = std::max(longest, column < row.size() ? WordsOfSpans(row[column]).size() : 0);
        ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthStretch,
                                static_cast<float>(std::clamp<size_t>(longest + 4, 10, 50)));
    }
    for (const std::vector<ManualText>& row : table.rows) {
        ImGui::TableNextRow();
        for (size_t column = 0; column < std::min(columns, row.size()); column++) {
            ImGui::TableNextColumn();
            DrawText(row[column], &row == table.rows.data() ? theme::kDim : theme::kText);
        }
    }
    ImGui::EndTable();
}

void ManualPanel::DrawBlock(const ManualBlock& block) {
    using Block = ManualBlock::Kind;
    const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x;
    if (framesToScroll_ > 0 && block.kind == Block::Heading && block.detail == anchor_) ImGui::SetScrollHereY(0);
    switch (block.kind) {
    case Block::Title:
        ImGui::PushFont(HeadingFont());
        WrappedText(WordsOfBlock(block));
        return ImGui::PopFont();
    case Block::Heading:
        ImGui::Dummy({0, Em(0.3F)});
        DrawText(block.text, Rgb(0xffffff));
        return ImGui::Separator();
    case Block::Paragraph: return DrawText(block.text, theme::kText);
    case Block::Item:
        PaintText(corner + Vec2{Em(0.2F), 0}, block.detail, theme::kDim);
        ImGui::Indent(Em(1.5F));
        DrawText(block.text, theme::kText);
        return ImGui::Unindent(Em(1.5F));
    case Block::Table: return DrawTable(block);
    case Block::Code:
        ImGui::PushFont(MonospaceFont());
        ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::kField);
        if (const Vec2 size = TextSize(block.detail) + FromGui(ImGui::GetStyle().WindowPadding) * 2;
            ImGui::BeginChild("code", {width, size.y + (size.x > width ? ImGui::GetStyle().ScrollbarSize : 0)}, false,
                              ImGuiWindowFlags_AlwaysUseWindowPadding | ImGuiWindowFlags_HorizontalScrollbar)) {
            PlainText(block.detail);
            if (ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
                ImGui::SetClipboardText(block.detail.c_str());
                editor_.Say("Copied the example");
            }
            Tooltip("Click to copy");
        }
        ImGui::EndChild();
        ImGui::PopStyleColor();
        return ImGui::PopFont();
    case Block::Picture:
        if (!pictures_.contains(block.detail)) {
            const std::string folder = page_.substr(0, page_.rfind('/') + 1);
            pictures_.try_emplace(block.detail,
                                  fmt::format("{}/../{}{}", BundledFolder("docs").Root(), folder, block.detail));
        }
        const StillPicture& picture = pictures_.at(block.detail);
        ImGui::Dummy(ToGui(picture.Size() * std::min(width / std::max(picture.Size().x, 1.F), 1.F)));
        picture.Paint(ItemBox());
    }
}

void ManualPanel::Draw() {
    if (ToolButton("←", "Manual back", "The page before", false, visited_.size() > 1)) {
        editor_.Later([this] {
            const std::string address = visited_[visited_.size() - 2];
            visited_.resize(visited_.size() - 2);
            Open(address);
        });
    }
    ImGui::SameLine();
    if (ToolButton("Contents", "Manual contents", "")) OpenManual(editor_, "README.md");
    ImGui::SameLine();
    if (SearchBox("Search the manual", search_)) editor_.Try([this] { Search(); });
    LandmarkAt("Manual page", {}, page_);
    const bool searching = !Trim(search_).empty();
    ImGui::BeginChild(searching ? "hits" : "page", {std::min(ImGui::GetContentRegionAvail().x, Em(60)), 0});
    if (searching) {
        if (hits_.empty()) EmptyHint("Nothing matches");
        for (const Hit& hit : hits_) {
            ImGui::PushID(&hit);
            if (ListRow(hit.title, false, hit.title == hit.page ? "" : hit.page)) OpenManual(editor_, hit.address);
            ImGui::PopID();
        }
    } else {
        if (framesToScroll_ > 0) ImGui::SetScrollY(0);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {Em(0.5F), Em(0.55F)});
        for (size_t i = 0; i < blocks_.size(); i++) {
            ImGui::PushID(static_cast<int>(i));
            DrawBlock(blocks_[i]);
            ImGui::PopID();
        }
        ImGui::PopStyleVar();
        framesToScroll_ = std::max(framesToScroll_ - 1, 0);
    }
    ImGui::EndChild();
}

} // namespace pinion::editor
