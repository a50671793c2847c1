#include "script/source/outline.h"

#include "core/text.h"
#include "script/source/tags.h"

#include <algorithm>

namespace pinion::script {
namespace {

class OutlineReader {
public:
    OutlineReader(Outline& outline, ScriptFile& file, Diagnostics& diagnostics)
        : outline_(outline), tokens_(file.tokens), edits_(file.edits), diagnostics_(diagnostics) {}

    void ReadDeclarations(size_t at, size_t end, const Scope& scope) {
        while (at < end) {
            tags_ = 0;
            tagToken_ = at;
            while (tokens_.Is(at, "[")) at = ReadTags(at);
            at = std::max(ReadDeclaration(at, scope), at + 1);
            if (tags_ != 0)
                Refuse(tagToken_, "[Export] and [Output] go on a class's fields, [Save] on fields and globals, "
                                  "and [Test], [Goal] and [Progress] on functions outside classes");
        }
    }

private:
    void Refuse(size_t token, std::string message) {
        diagnostics_.Error(tokens_.PositionOf(token), std::move(message));
    }

    uint8_t TakeTags(unsigned allowed) {
        const auto taken = static_cast<uint8_t>(tags_ & allowed);
        tags_ &= ~allowed;
        return taken;
    }

    size_t ReadTags(size_t open) {
        const std::vector<std::string_view> names = {"Export", "Output", "Save", "Test", "Goal", "Progress"};
        for (size_t at = open + 1; at < tokens_[open].partner; at++) {
            if (tokens_.Is(at, ",")) continue;
            const auto found = std::find(names.begin(), names.end(), tokens_[at].text);
            if (found == names.end()) {
                Refuse(at, fmt::format("unknown tag '{}'{}", tokens_[at].text, DidYouMean(tokens_[at].text, names)));
                break;
            }
            tags_ |= 1U << static_cast<unsigned>(found - names.begin());
        }
        edits_.Replace(open, tokens_.Skip(open), "");
        return tokens_.Skip(open);
    }

    size_t ReadDeclaration(size_t at, const Scope& scope) {
        bool mixin = false;
        for (; IsModifier(at); at++) {
            mixin = mixin || tokens_.Is(at, "mixin");
            // There is one module, so `shared` could only forbid the use of other classes.
            if (tokens_.Is(at, "shared")) edits_.Replace(at, at + 1, "");
        }
        if (tokens_.IsAny(at, "namespace class interface enum")) return ReadBlock(at, scope, mixin);
        if (tokens_.Is(at, "import"))
            Refuse(at, "there is nothing to import: every .as file of the project is included");
        if (tokens_.Is(at, "funcdef")) {
            const std::string_view name = tokens_[tokens_.FindAny(at, "( ;") - 1].text;
            outline_.funcdefs.insert(name);
            if (scope.owner != nullptr) outline_.memberFuncdefs.insert(name);
        }
        if (tokens_.Is(at, "typedef")) outline_.typedefs.emplace(tokens_[at + 2].text, tokens_[at + 1].text);
        if (tokens_.IsAny(at, "funcdef typedef import")) return tokens_.FindAny(at, ";") + 1;
        if (tokens_.Is(at, "~")) {
            Refuse(at, "a destructor cannot be rewound; do this in OnDestroy()");
            return tokens_.Skip(tokens_.FindAny(at, "{ ;"));
        }
        if (scope.owner != nullptr && tokens_.Is(at, scope.owner->name) && tokens_.Is(at + 1, "(")) {
            scope.owner->constructors.push_back(ReadParameters(tokens_, at + 1));
            return ReadCode(tokens_.FindAny(at, "{ ;"), scope, nullptr);
        }
        const size_t typeEnd = tokens_.SkipType(at);
        const size_t name = tokens_.Is(typeEnd, "&") ? typeEnd + 1 : typeEnd;
        if (typeEnd == at || !tokens_.IsWord(name)) return tokens_.Skip(at);
        if (tokens_.Is(name + 1, "{")) {
            outline_.properties.push_back({scope, tokens_[name].text});
            return ReadCode(name + 1, scope, nullptr);
        }
        if (tokens_.Is(name + 1, "(")) {
            size_t body = tokens_.Skip(name + 1);
            while (tokens_.IsWord(body)) body++;
            const bool inInterface = scope.owner != nullptr && scope.owner->isInterface;
            if (tokens_.Is(body, "{") || inInterface) return ReadFunction(at, name, body, scope);
        }
        return ReadVariables(at, typeEnd, scope);
    }

    size_t ReadBlock(size_t keyword, const Scope& scope, bool mixin) {
        const size_t open = tokens_.FindAny(keyword, "{ ;");
        if (!tokens_.Is(open, "{") || !tokens_.IsWord(keyword + 1)) return open + 1;
        const auto outerTags = std::pair(tags_, tagToken_);
        Scope inner = scope;
        if (tokens_.Is(keyword, "enum")) {
            outline_.enums.emplace(tokens_[keyword + 1].text, scope.space);
        } else if (tokens_.Is(keyword, "namespace")) {
            std::string name = tokens_.Join(keyword + 1, open);
            std::erase(name, ' ');
            inner.space = scope.Qualify(name);
            outline_.namespaces.push_back({scope.file, inner.space, open, tokens_[open].partner});
            ReadDeclarations(open + 1, tokens_[open].partner, inner);
        } else {
            inner.owner = &outline_.classes.emplace_back(
                ClassOutline{scope, tokens_[keyword + 1].text, keyword + 1, tokens_[open].partner});
            inner.owner->isInterface = tokens_.Is(keyword, "interface");
            inner.owner->isMixin = mixin;
            outline_.classesByName.emplace(inner.owner->name, inner.owner);
            for (size_t at = keyword + 2; at < open; at++) {
                if (tokens_.IsWord(at) && !tokens_.Is(at + 1, "::")) inner.owner->bases.push_back(tokens_[at].text);
            }
            ReadDeclarations(open + 1, tokens_[open].partner, inner);
        }
        std::tie(tags_, tagToken_) = outerTags;
        return tokens_.Skip(open);
    }

    // `static` is none of AngelScript's, but the compiler says so best when the rest of the class is understood.
    bool IsModifier(size_t at) const {
        if (!tokens_.IsWord(at + 1)) return false;
        return tokens_.IsAny(at, "shared abstract final mixin private protected") ||
               (tokens_.Is(at, "static") && !tokens_.IsAny(at + 2, "; = ( ,"));
    }

    size_t ReadCode(size_t open, const Scope& scope, const FunctionOutline* function) {
        if (tokens_.Is(open, "{")) outline_.code.push_back({scope, open, tokens_.Skip(open), function});
        return tokens_.Skip(open);
    }

    size_t ReadFunction(size_t begin, size_t name, size_t body, const Scope& scope) {
        FunctionOutline& function = outline_.functions.emplace_back(
            FunctionOutline{scope, tokens_[name].text, begin, name, tokens_.Is(body, "{") ? body : 0});
        function.tags = TakeTags(scope.owner == nullptr ? kTest | kGoal | kProgress : 0);
        function.parameters = ReadParameters(tokens_, name + 1);
        if (function.name.starts_with("get_") || function.name.starts_with("set_"))
            outline_.properties.push_back({scope, function.name.substr(4)});
        outline_.functionsByName.emplace(function.name, &function);
        if (scope.owner != nullptr) scope.owner->methods.push_back(&function);
        return ReadCode(body, scope, &function);
    }

    size_t ReadVariables(size_t typeBegin, size_t typeEnd, const Scope& scope) {
        const uint8_t tags = TakeTags(scope.owner == nullptr ? kSave : kExport | kOutput | kSave);
        const size_t end = tokens_.FindAny(typeEnd, ";");
        for (size_t name = typeEnd; name < end; name = tokens_.FindAny(name, ", ;") + 1) {
            if (!tokens_.IsWord(name) || !tokens_.IsAny(name + 1, "= , ; (")) continue;
            outline_.variables.push_back({scope, tokens_[name].text, name, typeBegin, typeEnd, tags});
        }
        outline_.code.push_back({scope, typeEnd + 1, end});
        return end + 1;
    }

    Outline& outline_;
    const Tokens& tokens_;
    SourceEdits& edits_;
    Diagnostics& diagnostics_;
    uint8_t tags_ = 0;
    size_t tagToken_ = 0;
};

} // namespace

std::string Scope::Qualify(std::string_view name) const {
    const std::string outer = owner != nullptr ? owner->scope.Qualify(owner->name) : space;
    return outer.empty() ? std::string(name) : fmt::format("{}::{}", outer, name);
}

std::vector<ParameterOutline> ReadParameters(const Tokens& tokens, size_t open) {
    std::vector<ParameterOutline> parameters;
    const size_t close = tokens[open].partner;
    for (size_t at = open + 1; at < close && !(tokens.Is(at, "void") && at + 1 == close);) {
        ParameterOutline parameter{at, tokens.SkipType(at)};
        parameter.referenceEnd = parameter.typeEnd;
        if (tokens.Is(parameter.referenceEnd, "&")) parameter.referenceEnd++;
        if (tokens.IsAny(parameter.referenceEnd, "in out inout")) parameter.referenceEnd++;
        parameter.equals = tokens.FindAny(parameter.referenceEnd, "= ,");
        parameter.end = tokens.FindAny(parameter.equals, ",");
        parameters.push_back(parameter);
        at = parameter.end + 1;
    }
    return parameters;
}

bool IsWithin(std::string_view space, std::string_view outer) {
    return outer.empty() || space == outer || (space.starts_with(outer) && space[outer.size()] == ':');
}

void Outline::Add(ScriptFile& file, Diagnostics& diagnostics) {
    files.push_back(&file);
    OutlineReader(*this, file, diagnostics).ReadDeclarations(0, file.tokens.Count(), {&file});
}

void Outline::FindCallables() {
    std::set<std::string_view> types = funcdefs;
    for (auto [it, end] = functionsByName.equal_range("opCall"); it != end; ++it) {
        if (it->second->scope.owner != nullptr) types.insert(it->second->scope.owner->name);
    }
    callables = funcdefs;
    for (const ScriptFile* file : files) {
        const Tokens& tokens = file->tokens;
        for (size_t at = 0; at < tokens.Count() && !types.empty(); at++) {
            if (!types.contains(tokens[at].text)) continue;
            size_t name = at + 1;
            while (tokens.IsAny(name, "> [ ] @ & in const")) name++;
            if (tokens.IsWord(name)) callables.insert(tokens[name].text);
        }
    }
}

Scope Outline::ScopeAt(ScriptFile& file, size_t token) const {
    Scope scope{&file};
    for (const Namespace& around : namespaces) {
        if (around.file == &file && around.begin < token && token < around.end) scope.space = around.name;
    }
    return scope;
}

const ClassOutline* Outline::FindClass(std::string_view name, std::string_view space) const {
    const ClassOutline* best = nullptr;
    const auto rank = [&](const ClassOutline* c) {
        return IsWithin(space, c->scope.space) ? c->scope.space.size() + 1 : 0;
    };
    for (auto [it, end] = classesByName.equal_range(name); it != end; ++it) {
        if (best == nullptr || rank(it->second) > rank(best)) best = it->second;
    }
    return best;
}

std::vector<const ClassOutline*> Outline::WithBases(const ClassOutline* type) const {
    if (type == nullptr) return {};
    std::vector<const ClassOutline*> chain{type};
    for (size_t i = 0; i < chain.size(); i++) {
        for (const std::string_view baseName : chain[i]->bases) {
            const ClassOutline* base = FindClass(baseName, chain[i]->scope.space);
            if (base != nullptr && std::find(chain.begin(), chain.end(), base) == chain.end()) chain.push_back(base);
        }
    }
    return chain;
}

bool Outline::IsScript(const ClassOutline* type) const {
    return std::ranges::any_of(WithBases(type),
                               [](const ClassOutline* each) { return std::ranges::count(each->bases, "Script") > 0; });
}

std::vector<const FunctionOutline*> Outline::FindMethods(const ClassOutline* owner, std::string_view name) const {
    std::vector<const FunctionOutline*> found;
    for (const ClassOutline* type : WithBases(owner)) {
        for (const FunctionOutline* method : type->methods) {
            if (method->name == name) found.push_back(method);
        }
        if (!found.empty()) return found;
    }
    if (owner == nullptr || !owner->isMixin) return found;
    for (const ClassOutline& type : classes) {
        if (found.empty() && !type.isMixin && std::ranges::count(type.bases, owner->name) > 0)
            found = FindMethods(&type, name);
    }
    return found;
}

bool Outline::HasType(std::string_view name) const {
    return classesByName.contains(name) || enums.contains(name) || funcdefs.contains(name) || typedefs.contains(name);
}

bool Outline::HasNamespace(std::string_view name) const {
    return std::ranges::any_of(namespaces, [&](const Namespace& space) {
        return std::string_view(space.name).substr(space.name.rfind(':') + 1) == name;
    });
}

bool Outline::HasVariable(std::string_view name) const {
    return std::ranges::count(variables, name, &VariableOutline::name) > 0 ||
           std::ranges::count(properties, name, &VariableOutline::name) > 0;
}

bool Outline::SeesVariable(const Scope& scope, std::string_view name) const {
    const auto isSeen = [&](const VariableOutline& variable) {
        if (variable.name != name) return false;
        const Scope& home = variable.scope;
        return home.owner != nullptr ? std::ranges::count(WithBases(scope.owner), home.owner) > 0
                                     : IsWithin(scope.space, home.space);
    };
    return std::ranges::any_of(variables, isSeen) || std::ranges::any_of(properties, isSeen);
}

std::vector<const FunctionOutline*> Outline::FindCallable(const Scope& scope, std::string_view name) const {
    std::vector<const FunctionOutline*> found = FindMethods(scope.owner, name);
    if (!found.empty()) return found;
    for (auto [it, end] = functionsByName.equal_range(name); it != end; ++it) {
        const Scope& home = it->second->scope;
        if (home.owner == nullptr && IsWithin(scope.space, home.space)) found.push_back(it->second);
    }
    return found;
}

} // namespace pinion::script
