#include "content/migration/passes.h"
#include "content/migration/references.h"
#include "content/migration/tree_edits.h"

namespace pinion::migration {
namespace {

// The class inside a type such as `array<Hero@>`.
std::string RenameInType(const Change& change, std::string_view type) {
    std::string result;
    while (!type.empty()) {
        const std::string_view word = type.substr(0, std::max<size_t>(type.find_first_of("<>@, "), 1));
        result += word == change.subject.owner.name ? change.to : word;
        type.remove_prefix(word.size());
    }
    return result;
}

void RenameSavedField(const Change& change, XmlElement& holder) {
    const auto find = [&](std::string_view name) {
        return std::ranges::find_if(holder.children,
                                    [&](const XmlElement& each) { return each.Value("Name") == name; });
    };
    const auto field = find(change.subject.name);
    if (field == holder.children.end()) return;
    if (const auto other = find(change.to); other != holder.children.end() && other != field) {
        FailAt(field->position, "{}, but this saved game has both; rename to a name that is free", change.Describe());
    }
    SetValue(*field, "Name", change.to);
}

// Of all components' fields, saved games keep only Hp in a form that a script can take over.
void HandOverHp(const Change& change, XmlElement& health) {
    const std::optional<Member> hp = change.Follow({change.subject.owner, "Hp"});
    if (!hp) return;
    XmlElement& field = AddChild(health, "Field", 0);
    SetValue(field, "Name", hp->name);
    SetValue(field, "Type", "float");
    SetValue(field, "Value", health.Value("Hp"));
    health.name = "Script";
    RemoveValue(health, "Hp");
    SetValue(health, "Class", change.to);
}

} // namespace

void ChangeSavedGame(const Change& change, XmlElement& savedGame) {
    const Owner& subject = change.subject.owner;
    for (XmlElement& element : savedGame.children) {
        ChangeSavedGame(change, element);
        const std::string_view type = element.Is("Object") ? element.Value("Type") : element.Value("Class");
        const bool isSubject = subject.isScript && type.substr(0, type.find('@')) == subject.name;
        if (change.kind == Change::Kind::RenameOwner && subject.isScript) {
            const auto rename = [&](std::string_view text) { return RenameInType(change, text); };
            RewriteValue(element, "Class", rename);
            RewriteValue(element, "Type", rename);
        } else if ((change.kind == Change::Kind::RenameMember && isSubject) ||
                   (change.kind == Change::Kind::RenameGlobal && element.Is("Globals"))) {
            RenameSavedField(change, element);
        } else if (change.kind == Change::Kind::ReplaceComponent && element.Is("Health") && element.Is(subject.name)) {
            HandOverHp(change, element);
        }
    }
}

} // namespace pinion::migration
