// The scripts' `tr`, and what makes a player's text safe for BindText.
#include "bindings/parts.h"
#include "view/ui/texts.h"

namespace pinion::script {

void BindTranslation(Binder& b) {
    b.Doc(
        "The text in the player's language, or as it is where no `.po` file has it. With `plural`, the form that goes "
        "with `count`.");
    b.Function(R"(string tr(const string &in text, const string &in context = ""))",
               [](const Native& n, const String& text, const String& context) {
                   n.program->Calls().ChargeForItems(text.size());
                   return String(Translate(n.GetWorld(), context, text));
               });
    b.Function(R"(string tr(const string &in text, const string &in plural, int count, const string &in context = ""))",
               [](const Native& n, const String& text, const String& plural, int count, const String& context) {
                   n.program->Calls().ChargeForItems(text.size());
                   return String(TranslatePlural(n.GetWorld(), context, text, plural, count));
               });
    b.Doc("The text with each brace and `[` doubled, so that BindText on a widget with Markup shows it as it stands.");
    b.Function("string EscapeMarkup(const string &in text)", [](const Native& n, const String& text) {
        n.program->Calls().ChargeForItems(text.size());
        String escaped;
        for (const char c : text) escaped.append(c == '{' || c == '}' || c == '[' ? 2 : 1, c);
        return escaped;
    });
}

} // namespace pinion::script
