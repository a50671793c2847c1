#include "script/source/token_pass.h"

#include "script/source/rewriter.h"

namespace pinion::script {
namespace {

constexpr std::string_view kBaseClasses = R"(
enum __Blank { __blank }
abstract class Script : __Object {
    Node@ node;
    uint __slot;
    Script() {}
    Script(__Blank) {}
    Script& opAssign(const Script &inout) { throw("a script cannot be copied; to point a handle at another, write @a = b"); return this; }
    bool get_Valid() const property { return __ScriptExists(node, __slot); }
    bool get_Enabled() const property { return __ScriptEnabled(node, __slot); }
    void set_Enabled(bool on) property { __EnableScript(node, __slot, on); }
}
abstract class __SignalBase {
    uint __id;
    Node@ __node;
}
void __WaitFor(__SignalBase@ signal) { __WaitForSignal(@signal); }
)";

// A reload gives an object's new fields their initialisers through this constructor, when it has no plain one.
void AddBlankConstructors(const Outline& outline) {
    for (const ClassOutline& type : outline.classes) {
        if (type.isInterface || type.isMixin) continue;
        const bool derives = std::any_of(type.bases.begin(), type.bases.end(), [&](std::string_view name) {
            const ClassOutline* base = outline.FindClass(name, type.scope.space);
            return base != nullptr && !base->isInterface && !base->isMixin;
        });
        std::string text = fmt::format(" {}(__Blank __b) {{{}}} ", type.name, derives ? "super(__b);" : "");
        if (!type.hasConstructor) text += fmt::format("{}() {{}} ", type.name);
        type.scope.file->edits.InsertBefore(type.closingBrace, text);
    }
}

// AngelScript would let Script's property hide the author's member without a word.
void CheckHiddenMembers(const Outline& outline, Diagnostics& diagnostics) {
    const auto check = [&](const auto& member) {
        if ((member.name != "Valid" && member.name != "Enabled") || !outline.IsScript(member.scope.owner)) return;
        diagnostics.Error(member.scope.file->tokens.PositionOf(member.nameToken),
                          fmt::format("every script has {} already; give this member another name", member.name));
    };
    for (const VariableOutline& variable : outline.variables) check(variable);
    for (const FunctionOutline& function : outline.functions) check(function);
}

// AngelScript looks for the `ui` of a type `ui::Panel` only at the top, which is outside the wrapping namespace.
void QualifyNames(ScriptFile& file, const Outline& outline) {
    Tokens& tokens = file.tokens;
    for (size_t at = 0; at < tokens.Count() && !outline.namespaces.empty(); at++) {
        if (!tokens.IsWord(at) || !tokens.Is(at + 1, "::") || tokens.IsAny(at - 1, ":: namespace")) continue;
        Scope scope;
        for (const Outline::Namespace& around : outline.namespaces) {
            if (around.file == &file && around.begin < at && at < around.end) scope.space = around.name;
        }
        const auto isVisible = [&](const Outline::Namespace& known) {
            return IsWithin(known.name, scope.Qualify(tokens[at].text));
        };
        const auto found = [&] { return std::any_of(outline.namespaces.begin(), outline.namespaces.end(), isVisible); };
        while (!found() && !scope.space.empty()) {
            const size_t last = scope.space.rfind("::");
            scope.space.resize(last == std::string::npos ? 0 : last);
        }
        if (!found()) continue;
        tokens.Qualify(at, Name(fmt::format("{}::{}", kProjectNamespace, scope.Qualify(""))));
        file.edits.Replace(at, at + 1, tokens.Join(at, at + 1, true));
    }
}

// `::name` means the project's top level, which is inside the wrapping namespace.
void RewriteGlobalScope(ScriptFile& file, const TranslatedProject& project, const Outline& outline) {
    const Tokens& tokens = file.tokens;
    for (size_t at = 0; at < tokens.Count(); at++) {
        if (!tokens.Is(at, "::")) continue;
        if (tokens.IsWord(at - 1) && !tokens.IsAny(at - 1, "return else case const is and or not xor do")) continue;
        const std::string_view name = tokens[at + 1].text;
        const auto next = project.declarations.lower_bound(std::string(name) + "::");
        const bool isSpace = next != project.declarations.end() && IsWithin(next->first, name);
        if (project.declarations.contains(name) || outline.enums.contains(name) || isSpace) {
            file.edits.Replace(at, at + 1, fmt::format(" {}::", kProjectNamespace));
        } else {
            file.edits.Replace(at, at + 1, " gameplay::");
        }
    }
}

// Where one value of a `?:` ends: at a colon that no inner `?` claims, or with the expression.
size_t ChoiceEnd(const Tokens& tokens, size_t at) {
    for (int open = 0;; at++) {
        at = tokens.FindAny(at, "? : , ;");
        if (!tokens.Is(at, "?") && !(tokens.Is(at, ":") && open > 0)) return at;
        open += tokens.Is(at, "?") ? 1 : -1;
    }
}

// AngelScript refuses `fast ? 1 : 0.5`, since either number could become the other's type.
void WidenMixedChoices(ScriptFile& file, const std::vector<SourcePosition>& mixedChoices) {
    const Tokens& tokens = file.tokens;
    for (size_t at = 0; at < tokens.Count() && !mixedChoices.empty(); at++) {
        if (std::count(mixedChoices.begin(), mixedChoices.end(), tokens.PositionOf(at)) == 0) continue;
        const size_t question = tokens.FindAny(at, "?");
        if (!tokens.Is(question, "?")) continue;
        const size_t colon = ChoiceEnd(tokens, question + 1);
        file.edits.Replace(question, question + 1, "?double(");
        file.edits.Replace(colon, colon + 1, "):double(");
        file.edits.InsertBefore(ChoiceEnd(tokens, colon + 1), ")");
    }
}

void ListDeclarations(const Outline& outline, TranslatedProject& project) {
    size_t order = 0;
    const auto add = [&](const auto& declaration, uint8_t tags) {
        const auto [entry, isNew] = project.declarations.try_emplace(declaration.scope.Qualify(declaration.name));
        if (isNew) entry->second = {declaration.scope.file->tokens.PositionOf(declaration.nameToken), 0, 0, order++};
        entry->second.tags |= tags;
    };
    for (const FunctionOutline& function : outline.functions) add(function, function.tags);
    for (const VariableOutline& variable : outline.variables) add(variable, variable.tags);
    for (const ClassOutline& type : outline.classes) {
        add(type, 0);
        for (const std::string_view name : type.bases) {
            const ClassOutline* base = outline.FindClass(name, type.scope.space);
            if (base == nullptr || !base->isMixin) continue;
            project.mixins.emplace(type.scope.Qualify(type.name), base->scope.Qualify(base->name));
        }
    }
}

} // namespace

std::string Rewriter::Takes(const std::vector<std::string>& types) {
    std::string name = TakesName(types);
    if (!api.enums.contains(name)) generated.insert(fmt::format("enum {0} {{ {0}_ }}", name));
    return name;
}

size_t Rewriter::CallbackIndex(const FunctionOutline& function, bool ofClass) {
    const bool overridable = function.scope.owner != nullptr && !ofClass;
    return project.CallbackIndex(overridable ? Name(function.name) : Name(function.scope.Qualify(function.name)));
}

size_t TranslatedProject::CallbackIndex(Name name) {
    const auto index = static_cast<size_t>(std::ranges::find(callbackNames, name) - callbackNames.begin());
    if (index == callbackNames.size()) callbackNames.push_back(name);
    return index;
}

TranslatedProject TranslateProject(const std::vector<SourceFile>& files, const ApiNames& api,
                                   const std::vector<SourcePosition>& mixedChoices, Diagnostics& diagnostics) {
    std::deque<ScriptFile> scripts;
    Outline outline;
    for (const SourceFile& file : files) {
        try {
            outline.Add(scripts.emplace_back(Name(file.path), file.text), diagnostics);
        } catch (const Error& error) {
            diagnostics.Error(error.Position(), error.what());
        }
    }
    TranslatedProject project;
    // With a file missing from the outline, the rewrites would only add false complaints.
    if (scripts.size() != files.size()) return project;

    ListDeclarations(outline, project);
    CheckHiddenMembers(outline, diagnostics);
    for (ScriptFile& script : scripts) RewriteGlobalScope(script, project, outline);
    for (ScriptFile& script : scripts) QualifyNames(script, outline);
    Rewriter rewriter{outline, api, diagnostics, project};
    for (const auto rewrite : {RewriteSignalTypes, RewriteComponentAccess, RewriteCallbacks, RewriteCoroutines,
                               RewritePartAssignments, SplitHandleAssignments, AllowHandleSpelling, ZeroLocals}) {
        rewrite(rewriter);
    }
    for (ScriptFile& script : scripts) WidenMixedChoices(script, mixedChoices);
    AddBlankConstructors(outline);

    const std::string open = fmt::format("namespace {} {{ ", kProjectNamespace);
    for (const ScriptFile& script : scripts) project.sources.push_back(script.edits.Apply(open, "\n}"));
    project.prelude = fmt::format("namespace gameplay {{{}}}\n{}\n", kBaseClasses, open);
    for (const std::string& declaration : rewriter.generated) project.prelude += declaration + '\n';
    project.prelude += "}\n";
    return project;
}

} // namespace pinion::script
