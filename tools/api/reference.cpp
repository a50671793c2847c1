#include "api/writers.h"

#include <fmt/format.h>

namespace pinion::api {
namespace {

class MarkdownTable {
public:
    explicit MarkdownTable(std::vector<std::string> headings) : headings_(std::move(headings)) {}

    void Add(const std::vector<std::string>& cells) { rows_ += Row(cells); }
    /// Nothing, when it has no rows.
    std::string Text() const {
        if (rows_.empty()) return "";
        std::string rule = "|";
        for (size_t i = 0; i < headings_.size(); i++) rule += "---|";
        return fmt::format("\n{}{}\n{}", Row(headings_), rule, rows_);
    }

private:
    static std::string Row(const std::vector<std::string>& cells) {
        std::string row = "|";
        for (const std::string& cell : cells)
            row += cell.empty() ? " |" : fmt::format(" {} |", WithAllReplaced(cell, "|", "\\|"));
        return row + '\n';
    }

    std::vector<std::string> headings_;
    std::string rows_;
};

std::string AsCode(std::string_view text) { return text.empty() ? "" : fmt::format("`{}`", text); }

// How a value is passed is the engine's concern.
std::string Readable(std::string declaration) {
    for (const char* noise : {"const ", " const", " &inout", " &in", " explicit"})
        declaration = WithAllReplaced(declaration, noise, "");
    return AsCode(declaration);
}

std::string BoundsOf(const Field& field) {
    const bool low = field.min > -kLargestNumber;
    const bool high = field.max < kLargestNumber;
    if (low && high && !field.minExcluded) return fmt::format(", {} to {}", field.min, field.max);
    return (low ? fmt::format(", {} {}", field.minExcluded ? "above" : "from", field.min) : "") +
           (high ? fmt::format(", up to {}", field.max) : "");
}

std::string TypeCell(const FormatAttribute& attribute) {
    constexpr size_t kMostListed = 12;
    const Type type = attribute.type;
    if (type.kind != Kind::Enum || type.enumInfo->values.size() > kMostListed)
        return AsCode(TypeName(type)) + (attribute.field != nullptr ? BoundsOf(*attribute.field) : "");
    std::vector<std::string> values(type.enumInfo->values.size());
    for (size_t i = 0; i < values.size(); i++) values[i] = FormatValue(type, static_cast<int>(i));
    return fmt::format("`{}`: {}", TypeName(type), fmt::join(values, ", "));
}

std::vector<std::string> AttributeRow(const FormatAttribute& attribute) {
    return {AsCode(attribute.name), TypeCell(attribute),
            attribute.fallback == kRequired ? attribute.fallback : AsCode(attribute.fallback),
            std::string(attribute.doc)};
}

std::string Overloads(const Member& member, bool isGlobal) {
    // The likes of Clamp take every mixture of int and float.
    const bool mixes = isGlobal && member.declarations.size() >= 4 && member.declarations.front().starts_with("int ");
    if (mixes) return Readable(member.declarations.back()) + ", or of whole numbers";
    std::vector<std::string> shown;
    for (const std::string& declaration : member.declarations) {
        if (std::ranges::count(shown, Readable(declaration)) == 0) shown.push_back(Readable(declaration));
    }
    return fmt::format("{}", fmt::join(shown, "<br>"));
}

std::string MemberTables(const ScriptType& type) {
    MarkdownTable authored({"Field", "Type", "Default", "Means"});
    MarkdownTable fields({type.component != nullptr ? "In scripts only" : "Field", "Access", "Means"});
    MarkdownTable methods({type.name.empty() ? "Function" : "Method", "Does"});
    MarkdownTable signals({"Signal", "When"});
    std::vector<std::string> operators;
    for (const Member& member : type.members) {
        const std::string shown = Overloads(member, type.name.empty());
        if (member.role == Member::Role::Signal) {
            signals.Add({shown, member.doc});
        } else if (member.role == Member::Role::Operator && member.doc.empty()) {
            const std::string symbol = AsCode(OperatorSymbol(member.name));
            if (std::ranges::count(operators, symbol) == 0) operators.push_back(symbol);
        } else if (member.role != Member::Role::Field) {
            methods.Add({member.role == Member::Role::Funcdef ? "funcdef " + shown : shown, member.doc});
        } else if (type.component != nullptr && member.field != nullptr && member.field->access == Access::Authored) {
            authored.Add(AttributeRow(AttributeOf(*member.field)));
        } else if (type.component == nullptr || member.field != nullptr) {
            const bool isConstant = !type.name.empty() && member.IsConstantOf(type.name);
            fields.Add({isConstant ? AsCode(fmt::format("{}::{}", type.name, member.name)) : shown,
                        member.writable ? "read, write" : "read", member.doc});
        }
    }
    return authored.Text() + fields.Text() + methods.Text() + signals.Text() +
           (operators.empty() ? "" : fmt::format("\nOperators: {}.\n", fmt::join(operators, ", ")));
}

std::string ComponentSection(const ScriptType& type) {
    std::vector<std::string> notes;
    if (type.component->allowsSeveral) notes.emplace_back("A node may have several.");
    for (const Requirement& requirement : type.component->requirements)
        notes.push_back(fmt::format("It brings a {} along.", requirement.type().name));
    return (notes.empty() ? "" : fmt::format("\n{}\n", fmt::join(notes, " "))) + MemberTables(type);
}

std::string ScriptsSection(const ScriptApi& api) {
    std::string types;
    std::string services;
    for (const ScriptType& type : api.types) {
        if (type.component != nullptr) continue;
        const std::string title = type.global.empty() ? type.name.substr(0, type.name.find('<')) : type.global;
        (type.global.empty() ? types : services) +=
            fmt::format("\n### {}\n\n{}\n{}", title, type.doc, MemberTables(type));
    }
    MarkdownTable enums({"Enum", "Values"});
    for (const ScriptEnum& each : api.enums)
        enums.Add({AsCode(each.name), fmt::format("{}", fmt::join(each.values, ", "))});
    return fmt::format("\n## Globals\n{}\n## Types\n{}\n### Every component\n\n"
                       "Besides its own members, each has `Node@ node`, and `bool Valid`, which is false once it or "
                       "its node is gone.\n"
                       "\n## Functions\n{}\n## Enums\n{}",
                       services, types, MemberTables(api.globals), enums.Text());
}

std::string ElementSection(const FormatElement& element) {
    std::string text = fmt::format("\n**`<{}>`** {}", element.Name(), element.doc);
    std::vector<std::string> children(element.children.size());
    for (size_t i = 0; i < children.size(); i++)
        children[i] = fmt::format("`<{}>`", element.children[i].substr(element.children[i].find('.') + 1));
    if (!children.empty() && element.id != "Node") text += fmt::format(" It holds {}.", fmt::join(children, ", "));
    MarkdownTable attributes({"Attribute", "Type", "Default", "Means"});
    for (const FormatAttribute& attribute : element.attributes) attributes.Add(AttributeRow(attribute));
    return text + '\n' + attributes.Text();
}

std::string FilesSection(const std::vector<FileFormat>& formats) {
    std::string text;
    for (const FileFormat& format : formats) {
        // Components have sections of their own, all but Script, which follows Node.
        const bool components = format.title == kComponentsTitle;
        if (!components) text += fmt::format("\n## {}\n", format.title);
        for (const FormatElement& element : format.elements) {
            if (!components || element.id == "Script") text += ElementSection(element);
        }
    }
    return text;
}

} // namespace

Sections WriteSections(const ScriptApi& api, const std::vector<FileFormat>& formats) {
    Sections sections{{"scripts", ScriptsSection(api)}, {"files", FilesSection(formats)}};
    for (const ScriptType& type : api.types) {
        if (type.component != nullptr) sections[type.name] = ComponentSection(type);
    }
    return sections;
}

std::string WriteReference(const ScriptApi& api, const Sections& sections) {
    std::map<std::string_view, std::string> components;
    for (const ScriptType& type : api.types) {
        if (type.component != nullptr)
            components[type.name] = fmt::format("\n### {}\n\n{}\n{}", type.name, type.doc, sections.at(type.name));
    }
    std::string text = fmt::format("# Pinion's API\n\n{}\n\n## Components\n", kGeneratedNote);
    for (const auto& [name, section] : components) text += section;
    return text + sections.at("scripts") + sections.at("files");
}

} // namespace pinion::api
