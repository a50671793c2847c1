#include "editor/settings/form.h"

#include "core/text.h"
#include "editor/inspector/inspector_sections.h"
#include "editor/model/files/asset_types.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"
#include "view/sound/sound_bank.h"

#include <algorithm>

namespace pinion::editor {
namespace {

AssetKind AssetNamedBy(std::string_view file, std::string_view element, std::string_view attribute) {
    if (file == kAudioFile) return HasWord("File Path", attribute) ? AssetKind::Sound : AssetKind::None;
    if (attribute == "Start") return AssetKind::Scene;
    if (attribute == "Theme") return AssetKind::Prefab;
    if (HasWord("Font BoldFont", attribute)) return AssetKind::Font;
    const bool isPicture = HasWord("Icon NormalMap", attribute) || (element == "Texture" && attribute == "Path");
    return isPicture ? AssetKind::Texture : AssetKind::None;
}

std::string_view DefaultOf(const api::FormatAttribute& attribute) {
    return attribute.fallback == api::kRequired ? std::string_view() : attribute.fallback;
}

std::string_view TitleOfElement(const XmlElement& element) {
    return element.Value("Name", element.attributes.empty() ? element.name : element.attributes.front().value);
}

} // namespace

void FormSection(std::string_view title) {
    ImGui::Dummy({0, Em(0.4F)});
    PlainText(title, theme::kDim);
    ImGui::Separator();
}

Form::Form(Editor& editor, std::string_view path)
    : editor_(editor), path_(path), formats_(api::ListFileFormats(editor.project.Types())) {
    std::erase_if(formats_, [&](const api::FileFormat& format) { return format.title != path; });
}

const api::FormatElement& Form::Described(std::string_view id) const {
    const std::vector<api::FormatElement>& elements = formats_.at(0).elements;
    return elements.at(
        static_cast<size_t>(std::ranges::find(elements, id, &api::FormatElement::id) - elements.begin()));
}

bool Form::Prepare() {
    if (document_ == nullptr && TakeRevision(triedAt_, editor_.project.Revision())) {
        unreadable_.reset();
        try {
            if (editor_.project.Files().Exists(path_))
                document_ = std::make_unique<SettingsDocument>(editor_.project, path_);
        } catch (const Error& error) {
            unreadable_ = {Severity::Error, error.PositionOr({Name(path_)}), error.what()};
        }
    }
    if (!unreadable_) return true;
    WrappedText(unreadable_->Format(), theme::kError);
    Landmark("Unreadable", unreadable_->Format());
    if (PrimaryButton("Open as Text")) editor_.OpenInTextEditor(unreadable_->position);
    return false;
}

bool Form::Close(const EditedFile& file) {
    if (&file != document_.get()) return false;
    document_.reset();
    triedAt_ = savedAt_ = 0;
    return true;
}

void Form::SaveEdits() {
    if (document_ == nullptr || !document_->Modified() || !document_->Conflict().empty()) return;
    // Once for each edit, so that a file which cannot be written is not tried in every frame.
    if (TakeRevision(savedAt_, document_->Revision())) document_->Save();
}

void Form::RunNow(const Command& command) {
    if (document_ == nullptr) {
        if (path_ == kAudioFile && !editor_.project.Files().Exists(path_)) CreateAudioFile(editor_.project);
        document_ = std::make_unique<SettingsDocument>(editor_.project, path_);
    }
    command(*document_);
    editor_.Try([this] { SaveEdits(); });
}

void Form::Run(Command command) {
    editor_.Later([this, command = std::move(command)] { RunNow(command); });
}

FieldSpec Form::SpecOf(const api::FormatElement& format, const api::FormatAttribute& attribute) const {
    FieldSpec spec{std::string(attribute.name), std::string(attribute.doc), attribute.type.kind};
    std::erase(spec.doc, '`');
    // Text is one line here.
    if (spec.kind == Kind::Text) spec.kind = Kind::Name;
    for (size_t i = 0; spec.kind == Kind::Enum && i < attribute.type.enumInfo->values.size(); i++)
        spec.choices.push_back(FormatValue(attribute.type, static_cast<int>(i)));
    spec.asset = AssetNamedBy(path_, format.Name(), attribute.name);
    if (spec.asset != AssetKind::None)
        spec.suggest = [&files = editor_.project.Files(), kind = spec.asset] { return FilesOfKind(files, kind); };
    if (attribute.name != "Bus") return spec;
    spec.suggest = [&library = editor_.project.Assets()] {
        const std::shared_ptr<const SoundBank> bank = library.TryGet(kAudioFile, &LoadSoundBank);
        const std::vector<SoundBus> buses = bank != nullptr ? bank->buses : SoundBank().buses;
        std::vector<std::string> names;
        names.reserve(buses.size());
        for (const SoundBus& bus : buses) names.emplace_back(bus.name.View());
        return names;
    };
    return spec;
}

void Form::DrawRow(const api::FormatElement& format, const api::FormatAttribute& attribute, const XmlElement* element,
                   const ElementPath& path, std::string_view prefix) {
    const XmlAttribute* written = element != nullptr ? element->Attribute(attribute.name) : nullptr;
    const bool resets = written != nullptr && attribute.fallback != api::kRequired;
    const ValueEdit edit =
        FieldRow(SpecOf(format, attribute), written != nullptr ? written->value : DefaultOf(attribute),
                 resets ? FieldOrigin::Set : FieldOrigin::Default, fmt::format("{}.{}", prefix, attribute.name));
    if (!edit.finished && !edit.reset) return;
    // Its heading may go by this value, and should stay open.
    if (element != nullptr && written != nullptr && written->value == TitleOfElement(*element))
        unfolded_[std::string(Trim(edit.text))] = true;
    Run([path, name = attribute.name, text = edit.reset ? "" : edit.text,
         section = element == nullptr ? format.Name() : ""](SettingsDocument& document) {
        if (section.empty()) return document.SetValue(path, name, text);
        document.Group(fmt::format("Set {}", name), [&] { document.SetValue(document.Section(section), name, text); });
    });
}

bool Form::DrawHeading(std::string_view title, std::string_view detail, const ElementPath& path, bool startsOpen) {
    bool& open = unfolded_.try_emplace(std::string(title), startsOpen).first->second;
    const float height = ImGui::GetFrameHeight();
    const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
    const float room = ImGui::GetContentRegionAvail().x;
    ImGui::GetWindowDrawList()->AddRectFilled(ToGui(corner), {corner.x + room, corner.y + height}, theme::kRaised,
                                              Em(0.2F));
    if (ImGui::InvisibleButton("heading", {std::max(room - height, 1.F), height})) open = !open;
    Landmark(fmt::format("Heading {}", title), detail);
    const Vec2 text = corner + Vec2{Em(0.4F), ImGui::GetStyle().FramePadding.y};
    const float column = std::min(room * 0.41F, Em(12));
    PaintText(text, open ? "▾" : "▸", theme::kDim);
    PaintText(text + Vec2{Em(0.9F), 0}, title, theme::kText, (detail.empty() ? room - height : column) - Em(1.6F));
    PaintText(text + Vec2{column, 0}, detail, theme::kDim, room - column - height - Em(1));
    if (RowEndButton("×", fmt::format("Remove {}", title), "Remove it"))
        Run([path](SettingsDocument& document) { document.Remove(path); });
    return open;
}

void Form::AskForChild(const api::FormatElement& format, const ElementPath& parent) {
    const auto values = std::make_shared<NamedValues>();
    for (const api::FormatAttribute& attribute : format.attributes) values->emplace_back(attribute.name, "");
    const auto body = [this, &format, values] {
        for (size_t i = 0; i < values->size(); i++) {
            const api::FormatAttribute& attribute = format.attributes[i];
            std::string& value = (*values)[i].second;
            const FieldSpec spec = SpecOf(format, attribute);
            const ValueEdit edit = FieldRow(spec, value.empty() ? DefaultOf(attribute) : value, FieldOrigin::Live,
                                            fmt::format("New.{}", attribute.name));
            if (!edit.finished) continue;
            value = edit.text;
            // A file suggests a name.
            if (spec.asset != AssetKind::None && values->front().first == "Name" && values->front().second.empty())
                values->front().second = NameForAsset(value);
        }
        return false;
    };
    const auto add = [this, &format, parent, values] {
        RunNow([&](SettingsDocument& document) {
            unfolded_[std::string(TitleOfElement(document.At(document.Add(parent, format.Name(), *values))))] = true;
        });
    };
    std::string text(format.doc);
    std::erase(text, '`');
    editor_.dialogs.Ask({"Add", std::move(text), body, {{"Add", add}, {"Cancel"}}});
}

void Form::DrawChildren(const api::FormatElement& format, const XmlElement* parent, const ElementPath& path,
                        const std::function<void(const XmlElement&)>& tools) {
    ImGui::PushID(format.id.data(), format.id.data() + format.id.size());
    for (size_t i = 0; parent != nullptr && i < parent->children.size(); i++) {
        const XmlElement& child = parent->children[i];
        if (!child.Is(format.Name())) continue;
        ElementPath own = path;
        own.push_back(i);
        const std::string_view title = TitleOfElement(child);
        ImGui::PushID(static_cast<int>(i));
        if (DrawHeading(title, child.Value("File") != title ? child.Value("File") : "", own, false)) {
            if (tools) tools(child);
            for (const api::FormatAttribute& attribute : format.attributes)
                DrawRow(format, attribute, &child, own, title);
            ImGui::Indent(Em(1));
            for (const std::string_view inner : format.children) DrawChildren(Described(inner), &child, own);
            ImGui::Unindent(Em(1));
            ImGui::Spacing();
        }
        ImGui::PopID();
    }
    if (PushButton(fmt::format("Add {}…", format.Name()).c_str())) AskForChild(format, path);
    ImGui::PopID();
}

} // namespace pinion::editor
