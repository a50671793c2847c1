#include "script/source/outline.h"

#include "core/hasher.h"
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
            AddProperty(scope, tokens_[name].text);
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
            for (std::string_view space = inner.space; !space.empty(); space = OuterSpace(space))
                outline_.namespaces.emplace(space);
            outline_.namespaceWords.insert(inner.space.substr(inner.space.rfind(':') + 1));
            scope.file->spaces.emplace_back(open + 1, inner.space);
            ReadDeclarations(open + 1, tokens_[open].partner, inner);
            scope.file->spaces.emplace_back(tokens_[open].partner, scope.space);
        } else {
            inner.owner = &outline_.classes.emplace_back(
                ClassOutline{scope, tokens_[keyword + 1].text, keyword + 1, tokens_[open].partner});
            inner.owner->isInterface = tokens_.Is(keyword, "interface");
            inner.owner->isMixin = mixin;
            outline_.classesByName.emplace(inner.owner->name, inner.owner);
            outline_.classesByPlace.try_emplace({inner.owner->name, inner.owner->scope.space}, inner.owner);
            scope.file->classes.push_back(inner.owner);
            for (size_t at = keyword + 2; at < open; at++) {
                if (tokens_.IsWord(at) && !tokens_.Is(at + 1, "::")) inner.owner->bases.push_back(tokens_[at].text);
            }
            for (const std::string_view base : inner.owner->bases) outline_.classesByBase.emplace(base, inner.owner);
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
            AddProperty(scope, function.name.substr(4));
        outline_.functionNames.insert(function.name);
        (scope.owner != nullptr ? scope.owner->methodsByName : outline_.globalFunctions)
            .emplace(function.name, &function);
        if (scope.owner != nullptr) scope.owner->methods.push_back(&function);
        return ReadCode(body, scope, &function);
    }

    size_t ReadVariables(size_t typeBegin, size_t typeEnd, const Scope& scope) {
        const uint8_t tags = TakeTags(scope.owner == nullptr ? kSave : kExport | kOutput | kSave);
        const size_t end = tokens_.FindAny(typeEnd, ";");
        for (size_t name = typeEnd; name < end; name = tokens_.FindAny(name, ", ;") + 1) {
            if (!tokens_.IsWord(name) || !tokens_.IsAny(name + 1, "= , ; (")) continue;
            outline_.variables.push_back({scope, tokens_[name].text, name, typeBegin, typeEnd, tags});
            AddVariableName(scope, tokens_[name].text);
            if (scope.owner != nullptr) scope.owner->variables.emplace(tokens_[name].text, &outline_.variables.back());
        }
        outline_.code.push_back({scope, typeEnd + 1, end});
        return end + 1;
    }

    void AddProperty(const Scope& scope, std::string_view name) {
        AddVariableName(scope, name);
        if (scope.owner != nullptr) scope.owner->properties.insert(name);
    }

    void AddVariableName(const Scope& scope, std::string_view name) {
        outline_.variableNames.insert(name);
        if (scope.owner == nullptr) outline_.globalVariables.emplace(name, scope.space);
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
    std::string whole = owner != nullptr ? owner->scope.Qualify(owner->name) : space;
    whole.append(whole.empty() ? "" : "::").append(name);
    return whole;
}

std::vector<size_t> CodeOutline::Lambdas() const {
    const Tokens& tokens = scope.file->tokens;
    std::vector<size_t> lambdas = Occurrences("function");
    std::erase_if(lambdas, [&](size_t at) { return !tokens.Is(at + 1, "(") || !tokens.Is(tokens.Skip(at + 1), "{"); });
    return lambdas;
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
    for (const ClassOutline& type : classes) {
        if (type.methodsByName.contains("opCall")) types.insert(type.name);
    }
    callables = funcdefs;
    for (const ScriptFile* file : files) {
        const Tokens& tokens = file->tokens;
        for (size_t at = 0; at < tokens.Count() && !types.empty(); at++) {
            if (!tokens.IsWord(at) || !types.contains(tokens[at].text)) continue;
            size_t name = at + 1;
            while (tokens.IsAny(name, "> [ ] @ & in const")) name++;
            if (tokens.IsWord(name)) callables.insert(tokens[name].text);
        }
    }
}

uint64_t Outline::HashDeclarations() const {
    Hasher hasher;
    auto body = code.begin();
    for (const ScriptFile* file : files) {
        const Tokens& tokens = file->tokens;
        for (size_t at = 0; at < tokens.Count(); at++) {
            while (body != code.end() && body->scope.file == file && body->begin < at) ++body;
            const bool isBody =
                body != code.end() && body->scope.file == file && body->begin == at && tokens.Is(at, "{");
            if (isBody) at = tokens[at].partner;
            hasher.Add(tokens[at].text);
            // `- -` is not `--`.
            hasher.AddWord(!isBody && tokens.FollowsGap(at) ? 1 : 0);
        }
        while (body != code.end() && body->scope.file == file) ++body;
    }
    return hasher.Result();
}

Scope ScopeAt(ScriptFile& file, size_t token) {
    const auto next = std::ranges::partition_point(file.spaces, [&](const auto& from) { return from.first <= token; });
    return {&file, next == file.spaces.begin() ? std::string() : next[-1].second};
}

const ClassOutline* ClassAt(const ScriptFile& file, size_t token) {
    const auto next = std::ranges::lower_bound(file.classes, token, {}, &ClassOutline::nameToken);
    return next != file.classes.begin() && token < next[-1]->closingBrace ? next[-1] : nullptr;
}

std::string_view OuterSpace(std::string_view space) {
    const size_t last = space.rfind("::");
    return space.substr(0, last == std::string_view::npos ? 0 : last);
}

const ClassOutline* Outline::FindClass(std::string_view name, std::string_view space) const {
    const auto first = classesByName.lower_bound(name);
    if (first == classesByName.end() || first->first != name) return nullptr;
    for (;; space = OuterSpace(space)) {
        if (const auto seen = classesByPlace.find({name, space}); seen != classesByPlace.end()) return seen->second;
        if (space.empty()) return first->second;
    }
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
        for (auto [it, end] = type->methodsByName.equal_range(name); it != end; ++it) found.push_back(it->second);
        if (!found.empty()) return found;
    }
    if (owner == nullptr || !owner->isMixin) return found;
    for (auto [it, end] = classesByBase.equal_range(owner->name); it != end && found.empty(); ++it) {
        if (!it->second->isMixin) found = FindMethods(it->second, name);
    }
    return found;
}

const std::vector<const FunctionOutline*>& Outline::DistinctMethods(std::string_view name) const {
    if (methodsByName_.empty()) {
        for (const FunctionOutline& function : functions) {
            if (function.scope.owner != nullptr) methodsByName_[function.name].push_back(&function);
        }
    }
    std::vector<const FunctionOutline*>& methods = methodsByName_[name];
    if (!madeDistinct_.insert(name).second) return methods;
    std::set<std::pair<std::string_view, std::string>> heads;
    std::erase_if(methods, [&](const FunctionOutline* method) {
        const ScriptFile& file = *method->scope.file;
        return !heads
                    .emplace(method->scope.space,
                             file.edits.TextOf(method->begin, file.tokens.Skip(method->nameToken + 1)))
                    .second;
    });
    return methods;
}

bool Outline::HasType(std::string_view name) const {
    return classesByName.contains(name) || enums.contains(name) || funcdefs.contains(name) || typedefs.contains(name);
}

bool Outline::HasNamespace(std::string_view name) const { return namespaceWords.contains(name); }

bool Outline::HasVariable(std::string_view name) const { return variableNames.contains(name); }

bool Outline::SeesVariable(const Scope& scope, std::string_view name) const {
    for (const ClassOutline* type : WithBases(scope.owner)) {
        if (type->variables.contains(name) || type->properties.contains(name)) return true;
    }
    for (std::string_view space = scope.space;; space = OuterSpace(space)) {
        if (globalVariables.contains({name, std::string(space)})) return true;
        if (space.empty()) return false;
    }
}

std::vector<const FunctionOutline*> Outline::FindCallable(const Scope& scope, std::string_view name) const {
    std::vector<const FunctionOutline*> found = FindMethods(scope.owner, name);
    if (!found.empty()) return found;
    for (auto [it, end] = globalFunctions.equal_range(name); it != end; ++it) {
        if (IsWithin(scope.space, it->second->scope.space)) found.push_back(it->second);
    }
    return found;
}

} // namespace pinion::script
