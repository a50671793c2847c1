#include "project/game_texts.h"

#include "content/data_tree.h"
#include "content/xml_reading.h"
#include "core/text.h"
#include "core/wildcards.h"
#include "script/text_survey.h"
#include "text/markup.h"
#include "text/shaper.h"
#include "text/text_setup.h"
#include "view/ui/binding.h"
#include "view/ui/dropdown.h"

namespace pinion::project {
namespace {

bool IsSearched(const TextSettings& settings, std::string_view path) {
    return settings.textsFrom.empty() || std::ranges::any_of(settings.textsFrom, [&](const std::string& pattern) {
               return MatchesWildcards(path, pattern) || MatchesWildcards(path, pattern + "/*");
           });
}

// Nothing says how a script will show a text of a data file.
bool HasOnlySoundBindings(std::string_view text) {
    Diagnostics problems;
    CheckBindingSyntax(text, {}, problems);
    return text.find('{') != std::string_view::npos && !problems.HasErrors();
}

class TextCollector {
public:
    TextCollector(Library& library, Diagnostics& diagnostics) : library_(library), diagnostics_(diagnostics) {}

    GameTexts Run() {
        for (const std::string& path : library_.Files().List()) {
            const std::string lower = ToLower(path);
            if (script::IsTestFile(path) || !(lower.ends_with(".xml") || lower.ends_with(".as"))) continue;
            ReadOrReport(diagnostics_, {Name(path)},
                         [&] { lower.ends_with(".as") ? AddScript(path) : AddDocument(path); });
        }
        const std::shared_ptr<const TextSetup> setup = TextSetupOf(&library_);
        for (GameText& text : texts_.all) text.translated &= IsSearched(setup->settings, text.position.file.View());
        for (const DataTexts& data : setup->settings.dataTexts)
            ReadOrReport(diagnostics_, setup->position,
                         [&] { AddData(*LoadData(library_, data.file), data.keys, false); });
        return std::move(texts_);
    }

private:
    // A prefab's text comes again with each scene that uses it.
    void Add(GameText text) {
        const SourcePosition& at = text.position;
        const std::string key =
            fmt::format("{}:{}:{}:{}:{}:{}:{}:{}", at.file.View(), at.line, at.column, text.font.value_or("*"),
                        text.translated, text.markup, text.context, text.text);
        if (!text.text.empty() && seen_.insert(key).second) texts_.all.push_back(std::move(text));
    }

    void AddDocument(const std::string& path) {
        const DocumentKind kind = library_.KindOf(path);
        if (kind != DocumentKind::Scene && kind != DocumentKind::Prefab) return;
        const std::shared_ptr<const Prefab> nodes =
            kind == DocumentKind::Scene ? library_.GetScene(path) : library_.GetPrefab(path);
        for (const NodeTemplate& node : nodes->nodes) {
            for (const ComponentTemplate& component : node.components) AddComponent(component);
        }
    }

    void AddComponent(const ComponentTemplate& component) {
        const auto textOf = [&](std::string_view field) {
            const FieldValue* value = component.Find(field);
            return value != nullptr ? value->value.As<std::string>() : std::string();
        };
        const auto flagOf = [&](std::string_view field, bool otherwise) {
            const FieldValue* value = component.Find(field);
            return value != nullptr ? value->value.As<bool>() : otherwise;
        };
        const std::string_view type = component.type->name;
        if (!HasWord("Theme Label Button Slider Toggle TextField Dropdown TouchButton", type)) return;
        if (!textOf("Font").empty()) {
            texts_.fonts.insert(textOf("Font"));
            if (type == "Theme") texts_.themeFonts.insert(textOf("Font"));
        }
        const GameText common{
            .context = textOf("Context"), .translated = flagOf("Translate", true), .font = textOf("Font")};
        for (const FieldValue& value : component.fields) {
            const std::string_view field = value.field->name;
            if (!HasWord("Text Placeholder Options", field)) continue;
            GameText text = common;
            text.position = value.position;
            std::string_view written = value.value.As<std::string_view>();
            while (field == "Options" && !written.empty()) {
                text.text = TakeOption(written);
                Add(text);
            }
            text.text = written;
            if (field == "Text" && type == "TextField") {
                text.translated = false;
            } else if (field == "Text") {
                text.plural = textOf("Plural");
                text.binds = !flagOf("Literal", false);
                text.markup = flagOf("Markup", false);
            }
            Add(std::move(text));
        }
    }

    void AddScript(const std::string& path) {
        using Use = script::ShownLiteral::Use;
        for (const script::ShownLiteral& literal :
             script::SurveyShownLiterals({path, library_.Files().ReadText(path)})) {
            Add({literal.context, literal.text, literal.plural, literal.position, literal.use != Use::AsItIs,
                 literal.use == Use::BindText});
        }
    }

    // A key may hold a list of texts.
    void AddData(const DataNode& node, std::string_view keys, bool inList) {
        const bool wanted = node.name.empty() ? inList : HasWord(keys, node.name);
        if (wanted && (node.form == DataNode::Form::Text || node.form == DataNode::Form::Element))
            Add({.text = node.text, .position = node.position, .binds = HasOnlySoundBindings(node.text)});
        for (const DataNode& attribute : node.attributes) AddData(attribute, keys, false);
        for (const DataNode& child : node.children) AddData(child, keys, wanted);
    }

    Library& library_;
    Diagnostics& diagnostics_;
    GameTexts texts_;
    std::set<std::string> seen_;
};

} // namespace

GameTexts CollectTexts(Library& library, Diagnostics& diagnostics) { return TextCollector(library, diagnostics).Run(); }

bool HasWords(const GameText& text) {
    std::string shown;
    std::vector<TextSpan> spans;
    const auto prompt = [](std::string_view, int) { return std::string_view(); };
    MarkupReader markup(shown, spans, prompt);
    SplitBindings(text.text, [&](std::string_view piece, bool braced) {
        if (!(braced && text.binds)) text.markup ? markup.Read(piece) : void(shown.append(piece));
    });
    for (std::string_view rest = shown; !rest.empty();) {
        if (ScriptOf(TakeCodePoint(rest)) != 0) return true;
    }
    // A script that asks for a translation means it.
    return !text.font && !text.binds && !Trim(text.text).empty();
}

} // namespace pinion::project
