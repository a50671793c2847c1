#include "core/text.h"
#include "script/source/local_scopes.h"
#include "script/source/operands.h"
#include "script/source/rewriter.h"

namespace pinion::script {
namespace {

void RefuseUnknownType(const Rewriter& rewriter, const Scope& scope, size_t token) {
    std::vector<std::string_view> known(rewriter.api.components.begin(), rewriter.api.components.end());
    for (const ClassOutline& type : rewriter.outline.classes) known.push_back(type.name);
    const std::string_view name = scope.file->tokens[token].text;
    rewriter.Refuse(scope, token,
                    fmt::format("there is no component or script class '{}'{}", name, DidYouMean(name, known)));
}

void RewriteAccess(Rewriter& rewriter, const Scope& scope, size_t verb, size_t open) {
    const Tokens& tokens = scope.file->tokens;
    SourceEdits& edits = scope.file->edits;
    const size_t last = tokens.Is(open - 2, "@") ? open - 3 : open - 2;
    const std::string_view name = tokens[last].text;
    const std::string_view target = tokens.Is(verb - 1, ".") ? "" : "node.";
    if (WithThis(tokens, verb) != verb) edits.InsertAfter(verb - 2, ".node");
    const bool qualified = tokens.Is(last - 1, "::");
    const ClassOutline* own = rewriter.outline.FindClass(name, scope.space);
    if (qualified ? tokens.Is(last - 2, "gameplay") : own != nullptr && !IsWithin(scope.space, own->scope.space))
        own = nullptr;
    if (own != nullptr && qualified && tokens.IsWord(last - 2)) {
        own = rewriter.outline.FindClass(name, Scope{nullptr, scope.space}.Qualify(tokens.Join(verb + 2, last - 1)));
    }

    const bool asks = tokens.Is(verb, "Has");
    const std::string_view action = asks ? "Get" : tokens[verb].text;
    const auto enclose = [&](const std::string& before) {
        edits.InsertBefore(target.empty() ? OperandStart(tokens, verb - 2) : verb, asks ? "(" : before);
        edits.InsertAfter(tokens[open].partner, asks ? " !is null)" : ")");
    };
    if (own == nullptr && rewriter.api.components.contains(name)) {
        if (asks) enclose({});
        return edits.Replace(verb, open, fmt::format("{}__{}_{}", target, action, name));
    }
    if (own == nullptr && name != "Script") return RefuseUnknownType(rewriter, scope, last);
    if (own != nullptr && !own->isInterface && !rewriter.outline.IsScript(own)) {
        const bool hides = rewriter.api.components.contains(name);
        rewriter.diagnostics.Warning(tokens.PositionOf(last),
                                     fmt::format("no node can have a {0}, which is not a script; {1}", name,
                                                 hides ? fmt::format("the engine's is gameplay::{}", name)
                                                       : fmt::format("write 'class {} : Script'", name)));
    }
    const std::string className = own != nullptr ? own->scope.Qualify(name) : "";
    const std::string type = own != nullptr ? fmt::format("{}::{}", kProjectNamespace, className) : "gameplay::Script";
    enclose(fmt::format("cast<{}>(", type));
    edits.Replace(verb, open + 1,
                  fmt::format("{}__{}Script({}{}", target, action, rewriter.project.requestedClasses.size(),
                              tokens.Is(open + 1, ")") ? "" : ", "));
    rewriter.project.requestedClasses.push_back({className, tokens.PositionOf(last)});
}

bool AssignsOwnNode(const Outline& outline, const CodeOutline& code, size_t at, bool othersHaveNodes) {
    const Tokens& tokens = code.scope.file->tokens;
    const size_t last = OperandEnd(tokens, at + 1);
    if (!tokens.Is(last, "node") || !tokens.Is(last + 1, "=") || tokens.Is(last + 2, "=")) return false;
    if (WithThis(tokens, last) != at + 1) return tokens.Is(last - 1, ".") && !othersHaveNodes;
    return outline.IsScript(code.scope.owner) && (last != at + 1 || !IsLocalAt(code, at, "node"));
}

} // namespace

void RewriteComponentAccess(Rewriter& rewriter) {
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (const size_t at : code.Occurrences("Get Has Add")) {
            if (!tokens.Is(at + 1, "<")) continue;
            const size_t open = tokens.SkipType(at);
            if (tokens.Is(open, "(") && tokens.Is(open - 1, ">")) RewriteAccess(rewriter, code.scope, at, open);
        }
    }
}

void RefuseNodeAssignments(Rewriter& rewriter) {
    const bool othersHaveNodes = rewriter.outline.HasVariable("node");
    for (const CodeOutline& code : rewriter.outline.code) {
        const Tokens& tokens = code.scope.file->tokens;
        for (const size_t at : code.Occurrences("@")) {
            if (tokens.StartsStatement(at) && AssignsOwnNode(rewriter.outline, code, at, othersHaveNodes))
                rewriter.Refuse(code.scope, at, "a script or a component stays on its node; keep another in a field");
        }
    }
}

} // namespace pinion::script
