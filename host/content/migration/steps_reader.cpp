#include "content/migration/actions.h"
#include "content/migration/references.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"

#include <set>

namespace pinion::migration {
namespace {

void AllowOnly(const XmlElement& element, const std::vector<std::string_view>& attributes,
               const std::vector<std::string_view>& children = {}) {
    Diagnostics problems;
    CheckAttributes(element, attributes, problems);
    CheckNoText(element, problems);
    problems.ThrowFirstError();
    for (const XmlElement& child : element.children) {
        if (std::ranges::any_of(children, [&](std::string_view name) { return child.Is(name); })) continue;
        FailAt(child.position, "<{}> cannot be inside <{}>{}", child.name, element.name,
               DidYouMean(child.name, children));
    }
}

// Only a script's class can have a namespace.
std::string ParseIdentifier(std::string_view text, bool isClass) {
    text = Trim(text);
    const auto fits = [&](char c) { return IsNameCharacter(c) || (isClass && c == ':'); };
    if (text.empty() || text[0] <= ':' || !std::ranges::all_of(text, fits)) Fail("'{}' is not a name", text);
    return std::string(text);
}

std::string Identifier(const XmlElement& element, std::string_view attribute, bool isClass = false) {
    return ParseAttribute(RequireAttribute(element, attribute),
                          [&](std::string_view text) { return ParseIdentifier(text, isClass); });
}

std::string FileOfStep(const XmlElement& element, std::string_view attribute) {
    return ParseAttribute(RequireAttribute(element, attribute), [](std::string_view text) {
        if (Trim(text).empty()) Fail("give the path of a file");
        return NormalizePath(Trim(text));
    });
}

std::string NodeOfStep(const XmlElement& element, std::string_view attribute) {
    return ParseAttribute(RequireAttribute(element, attribute), [](std::string_view text) {
        if (Trim(text).empty() || Trim(text).starts_with("..")) Fail("give a node's name, or its path from the top");
        return std::string(Trim(text));
    });
}

std::string ComponentName(const XmlElement& element, std::string_view attribute) {
    std::string name = Identifier(element, attribute);
    if (HasWord("node script", ToLower(name))) FailAt(element.position, "<{}> cannot be migrated as a component", name);
    return name;
}

// `Script` may list several classes, since files name the one that inherits a field and not its base.
std::vector<Owner> OwnersNamedBy(const XmlElement& element) {
    const XmlAttribute* scripts = element.Attribute("Script");
    if ((scripts == nullptr) == (element.Attribute("Component") == nullptr)) {
        FailAt(element.position, "<{}> needs either 'Component' or 'Script'", element.name);
    }
    if (scripts == nullptr) return {{false, ComponentName(element, "Component")}};
    return ParseAttribute(*scripts, [](std::string_view list) {
        std::vector<Owner> owners = {{true, ParseIdentifier(TakeWord(list), true)}};
        for (std::string_view word = TakeWord(list); !word.empty(); word = TakeWord(list)) {
            owners.push_back({true, ParseIdentifier(word, true)});
        }
        return owners;
    });
}

class ReplacementReader {
public:
    explicit ReplacementReader(Change& change) : change_(change) {}

    void Read(const XmlElement& element) {
        AllowOnly(element, {"Component", "Script"}, {"Field", "Drop", "Button", "Axis"});
        change_.kind = Change::Kind::ReplaceComponent;
        change_.subject = {{false, ComponentName(element, "Component")}};
        change_.to = Identifier(element, "Script", true);
        for (const XmlElement& child : element.children) {
            if (child.Is("Field")) {
                AllowOnly(child, {"From", "To", "Default"});
                change_.fields.push_back(
                    ReadMove(child, Identifier(child, child.Attribute("To") != nullptr ? "To" : "From")));
            } else if (child.Is("Drop")) {
                AllowOnly(child, {"From"});
                change_.fields.push_back(ReadMove(child, ""));
            } else {
                change_.actions.push_back(ReadAction(child));
            }
        }
    }

private:
    FieldMove ReadMove(const XmlElement& element, std::string to) {
        FieldMove move{Identifier(element, "From"), std::move(to)};
        if (!moved_.insert(ToLower(move.from)).second) FailAt(element.position, "'{}' is moved twice", move.from);
        if (const XmlAttribute* value = element.Attribute("Default")) move.oldDefault = value->value;
        return move;
    }

    ActionMove ReadAction(const XmlElement& element) {
        AllowOnly(element, {"Name", "To"}, {"Bind"});
        ActionMove action{Identifier(element, "Name"), element.Is("Axis"),
                          element.Attribute("To") != nullptr ? Identifier(element, "To") : ""};
        if (element.children.empty()) FailAt(element.position, "<{}> needs at least one <Bind>", element.name);
        for (const XmlElement& bind : element.children) {
            AllowOnly(bind, {"From", "As", "Default"});
            const std::string_view as = ParseAttribute(
                RequireAttribute(bind, "As"), [&](std::string_view text) { return BindingName(action.isAxis, text); });
            action.bindings.push_back(ReadMove(bind, std::string(as)));
            if (const XmlAttribute* value = bind.Attribute("Default")) {
                ParseAttribute(*value, [&](std::string_view text) { ParseBound(action.isAxis, as, text); });
            }
        }
        return action;
    }

    Change& change_;
    std::set<std::string> moved_;
};

void ReadChange(const XmlElement& element, int step, std::vector<Change>& changes) {
    Change change{Change::Kind::RenameOwner, step, element.position};
    if (element.Is("ReplaceComponent")) {
        ReplacementReader(change).Read(element);
    } else if (element.Is("RenameComponent")) {
        AllowOnly(element, {"From", "To"});
        change.subject = {{false, ComponentName(element, "From")}};
        change.to = ComponentName(element, "To");
    } else if (element.Is("RenameScript")) {
        AllowOnly(element, {"From", "To"});
        change.subject = {{true, Identifier(element, "From", true)}};
        change.to = Identifier(element, "To", true);
    } else if (element.Is("RenameGlobal")) {
        AllowOnly(element, {"From", "To"});
        change.kind = Change::Kind::RenameGlobal;
        change.subject.name = Identifier(element, "From", true);
        change.to = Identifier(element, "To", true);
    } else if (element.Is("RenameScene") || element.Is("RenameFile")) {
        AllowOnly(element, {"From", "To"});
        change.kind = Change::Kind::RenameScene;
        change.subject.name = FileOfStep(element, "From");
        change.to = FileOfStep(element, "To");
    } else if (element.Is("RenameNode")) {
        AllowOnly(element, {"From", "To", "Scene"});
        change.kind = Change::Kind::RenameNode;
        change.subject.name = NodeOfStep(element, "From");
        change.to = NodeOfStep(element, "To");
        if (element.Attribute("Scene") != nullptr) change.scene = FileOfStep(element, "Scene");
    } else {
        const bool pins = element.Is("PinDefault");
        AllowOnly(element, {"Component", "Script", pins ? "Field" : "From", pins ? "Value" : "To"});
        change.kind = pins ? Change::Kind::PinDefault : Change::Kind::RenameMember;
        change.subject.name = Identifier(element, pins ? "Field" : "From");
        change.to = pins ? RequireAttribute(element, "Value").value : Identifier(element, "To");
        for (const Owner& owner : OwnersNamedBy(element)) changes.emplace_back(change).subject.owner = owner;
        return;
    }
    changes.push_back(std::move(change));
}

} // namespace

Steps ReadSteps(const XmlElement& root, int oldest) {
    CheckRoot(root, "Migrations");
    AllowOnly(root, {"Version"}, {"Step"});
    Steps steps{oldest, oldest};
    for (const XmlElement& step : root.children) {
        AllowOnly(step, {"Number"},
                  {"RenameComponent", "RenameScript", "RenameField", "RenameOutput", "RenameSignal", "RenameGlobal",
                   "RenameScene", "RenameFile", "RenameNode", "PinDefault", "ReplaceComponent"});
        steps.newest++;
        ParseAttribute(RequireAttribute(step, "Number"), [&](std::string_view text) {
            if (ParseInteger(text) != steps.newest)
                Fail("steps are numbered in order, so this must be {}", steps.newest);
        });
        for (const XmlElement& change : step.children) ReadChange(change, steps.newest, steps.changes);
    }
    return steps;
}

} // namespace pinion::migration
