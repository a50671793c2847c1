#include "script/source/token_pass.h"

#include "core/hasher.h"
#include "script/source/random_class.h"
#include "script/source/rewriter.h"

#include <algorithm>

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
)";

// The prelude is outside the project's own namespaces, so a type that it copies, such as `ui::Panel`, needs them all.
void QualifyNames(ScriptFile& file, const Outline& outline) {
    Tokens& tokens = file.tokens;
    if (outline.namespaces.empty()) return;
    for (const size_t colons : tokens.Occurrences("::")) {
        const size_t at = colons - 1;
        if (!tokens.IsWord(at) || tokens.IsAny(at - 1, ":: namespace")) continue;
        Scope scope = ScopeAt(file, at);
        const auto found = [&] { return outline.namespaces.contains(scope.Qualify(tokens[at].text)); };
        while (!found() && !scope.space.empty()) scope.space.resize(OuterSpace(scope.space).size());
        if (!found()) continue;
        tokens.Qualify(at, Name(fmt::format("{}::{}", kProjectNamespace, scope.Qualify(""))));
    }
}

// `::name` means the project's top level, which is inside the wrapping namespace. `gameplay::name` means the engine's,
// wherever that is bound.
void RewriteGlobalScope(ScriptFile& file, const TranslatedProject& project, const Outline& outline,
                        const ApiNames& api) {
    const Tokens& tokens = file.tokens;
    for (const size_t at : tokens.Occurrences("::")) {
        if (tokens.Is(at - 1, "gameplay") && !tokens.Is(at - 2, "::") && !outline.HasNamespace("gameplay") &&
            api.topLevel.contains(tokens[at + 1].text))
            file.edits.Replace(at - 1, at, " ");
        if (tokens.IsWord(at - 1) && !tokens.IsAny(at - 1, "return else case const is and or not xor do")) continue;
        const std::string_view name = tokens[at + 1].text;
        if (name == "less" && tokens.Is(at - 1, ">")) continue;
        const auto next = project.declarations.lower_bound(std::string(name) + "::");
        const bool isSpace = next != project.declarations.end() && IsWithin(next->first, name);
        if (project.declarations.contains(name) || outline.enums.contains(name) || isSpace) {
            file.edits.Replace(at, at + 1, fmt::format(" {}::", kProjectNamespace));
        } else {
            file.edits.Replace(at, at + 1, fmt::format(" {}", api.ScopeOf(name)));
        }
    }
}

void ListDeclarations(const Outline& outline, TranslatedProject& project) {
    size_t order = 0;
    const auto add = [&](const auto& declaration, uint8_t tags) {
        const auto [entry, isNew] = project.declarations.try_emplace(declaration.scope.Qualify(declaration.name));
        if (isNew) entry->second = {declaration.scope.file->tokens.PositionOf(declaration.nameToken), 0, order++};
        entry->second.tags |= tags;
        return &entry->second;
    };
    for (const FunctionOutline& function : outline.functions) add(function, function.tags);
    for (const VariableOutline& variable : outline.variables) {
        const Tokens& tokens = variable.scope.file->tokens;
        Hasher hasher;
        for (size_t at = variable.nameToken, end = tokens.FindAny(at, "; ,"); at < end; at++)
            hasher.Add(tokens[at].text);
        add(variable, variable.tags)->text = hasher.Result();
    }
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

void Rewriter::Declare(const Scope& scope, size_t token, const std::string& declaration) {
    generated.try_emplace(scope.space.empty() ? declaration
                                              : fmt::format("namespace {} {{ {} }}", scope.space, declaration),
                          scope.file->tokens.PositionOf(token));
}

std::string Rewriter::Takes(std::vector<std::string> types) {
    for (std::string& type : types) {
        if (const auto alias = outline.typedefs.find(type); alias != outline.typedefs.end()) type = alias->second;
    }
    std::string name = TakesName(types);
    if (!api.enums.contains(name)) generated.try_emplace(fmt::format("enum {0} {{ {0}_ }}", name));
    return name;
}

std::string Rewriter::QualifiedType(const Scope& scope, size_t begin, size_t end) const {
    const Tokens& tokens = scope.file->tokens;
    std::string text;
    for (size_t at = begin; at < end; at++) {
        std::string space;
        if (tokens.IsWord(at) && !tokens.Is(at - 1, "::")) {
            const ClassOutline* type = outline.FindClass(tokens[at].text, scope.space);
            if (type != nullptr && IsWithin(scope.space, type->scope.space)) space = type->scope.space;
            for (auto [it, last] = outline.enums.equal_range(tokens[at].text); it != last; ++it) {
                if (IsWithin(scope.space, it->second)) space = it->second;
            }
        }
        if (!space.empty()) text += fmt::format("{}::{}::", kProjectNamespace, space);
        text.append(tokens.Join(at, at + 1, true)).append(tokens.Is(at, "const") ? " " : "");
    }
    return text;
}

Forwarding Rewriter::Forward(const Scope& home, std::span<const ParameterOutline> parameters,
                             Forwarding::Form form) const {
    const Tokens& tokens = home.file->tokens;
    const SourceEdits& edits = home.file->edits;
    Forwarding text;
    for (size_t i = 0; i < parameters.size(); i++) {
        const ParameterOutline& parameter = parameters[i];
        const size_t typeEnd = form.byValue ? parameter.typeEnd : parameter.referenceEnd;
        const bool isNamed = tokens.IsWord(parameter.referenceEnd);
        const std::string name = isNamed ? std::string(tokens[parameter.referenceEnd].text) : fmt::format("__{}", i);
        const char* comma = i > 0 ? ", " : "";
        text.declared += fmt::format("{}{} {}", comma,
                                     form.qualified ? QualifiedType(home, parameter.begin, typeEnd)
                                                    : edits.TextOf(parameter.begin, typeEnd),
                                     name);
        if (form.defaults && parameter.HasDefault())
            text.declared.append(" ").append(edits.TextOf(parameter.equals, parameter.end));
        // A type that ends in `const` is `T@ const`.
        text.passed += fmt::format("{}{}{}", comma, tokens.IsAny(parameter.typeEnd - 1, "@ const") ? "@" : "", name);
    }
    return text;
}

size_t Rewriter::CallbackIndex(const FunctionOutline& function, bool ofClass) {
    const bool overridable = function.scope.owner != nullptr && !ofClass;
    return project.CallbackIndex(overridable ? Name(function.name) : Name(function.scope.Qualify(function.name)));
}

size_t TranslatedProject::CallbackIndex(Name name) {
    const auto [entry, isNew] = callbackIndices.try_emplace(name.View(), callbackNames.size());
    if (!isNew) return entry->second;
    callbackNames.push_back(name);
    if (const std::string_view home = OuterSpace(name.View()); !home.empty()) qualifiedCallbacks.emplace(home, name);
    return entry->second;
}

const RewrittenSource* TranslatedProject::FindSource(std::string_view file) const {
    const auto found = sourceIndices.find(file);
    return found == sourceIndices.end() ? nullptr : &sources[found->second];
}

SourcePosition TranslatedProject::AuthorPosition(const char* section, int line, int column) const {
    const RewrittenSource* source = section != nullptr ? FindSource(section) : nullptr;
    return source != nullptr ? source->AuthorPosition(line, column) : SourcePosition{};
}

TranslatedProject TranslateProject(const std::vector<SourceFile>& files, const ApiNames& api,
                                   Diagnostics& diagnostics) {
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

    project.components = api.components;
    project.declarationsHash = outline.HashDeclarations();
    project.ranges = ListDeclarationRanges(outline);
    outline.FindCallables();
    ListDeclarations(outline, project);
    for (ScriptFile& script : scripts) RewriteGlobalScope(script, project, outline, api);
    for (ScriptFile& script : scripts) QualifyNames(script, outline);
    Rewriter rewriter{outline, api, diagnostics, project};
    for (const auto rewrite : {RefuseNodeAssignments, SeparateOwnNames, RewriteConstantUses, RewriteSignalTypes,
                               RewriteComponentAccess, RewriteCallbacks, RewriteStarts, RewriteWaits, RewriteForeach,
                               MarkLambdas, RewriteConnectChoices, MoveConstants}) {
        rewrite(rewriter);
    }
    CompleteClasses(rewriter);

    const std::string open = fmt::format("namespace {} {{ ", kProjectNamespace);
    for (const ScriptFile& script : scripts) {
        project.sourceIndices.emplace(script.tokens.File().View(), project.sources.size());
        project.sources.push_back(script.edits.Apply(open, "\n}"));
    }
    project.prelude = fmt::format("namespace gameplay {{{}{}}}\n{}\n", kBaseClasses, kRandomClass, open);
    project.preludeCauses.resize(std::ranges::count(project.prelude, '\n') + 1);
    for (const auto& [declaration, cause] : rewriter.generated) {
        project.prelude += declaration + '\n';
        project.preludeCauses.insert(project.preludeCauses.end(), std::ranges::count(declaration, '\n') + 1, cause);
    }
    project.prelude += "}\n";
    return project;
}

} // namespace pinion::script
