#include "content/migration/passes.h"
#include "content/migration/references.h"
#include "content/migration/tree_edits.h"

namespace pinion::migration {

void ChangeTracks(const Pass& pass, XmlElement& clipOrController) {
    const Change& change = pass.Current();
    for (XmlElement& element : clipOrController.children) {
        if (element.Is("Property")) {
            RewriteValue(element, "Field",
                         [&](std::string_view path) { return MigrateFieldPath(pass.Types(), change, path); });
        } else if (element.Is("Call")) {
            RewriteValue(element, "Method", [&](std::string_view method) { return MigrateCall(change, method); });
            const bool callsScript = element.Value("Method").starts_with("Script:");
            for (const XmlElement& argument : element.children) {
                if (change.kind != Change::Kind::ReplaceComponent || !callsScript) break;
                if (argument.Attribute("Type") != nullptr) continue;
                FailAt(argument.position, "{}, and a script's argument needs a Type; give this one", change.Describe());
            }
        } else {
            ChangeTracks(pass, element);
        }
    }
}

} // namespace pinion::migration
