#include "api/writers.h"
#include "content/xml_writer.h"
#include "core/parse.h"
#include "core/text.h"

namespace pinion::api {
namespace {

// XML Schema has no flag for letter case.
std::string AnyCase(std::string_view word) {
    std::string pattern;
    for (const char c : ToLower(word))
        pattern +=
            c >= 'a' && c <= 'z' ? fmt::format("[{}{}]", static_cast<char>(c - 'a' + 'A'), c) : std::string(1, c);
    return pattern;
}

std::string SimpleTypeName(Type type) {
    switch (type.kind) {
    case Kind::Float: return "xs:double";
    case Kind::Points: return "value.points";
    case Kind::Node:
    case Kind::Name:
    case Kind::Text: return "xs:string";
    default: return fmt::format("value.{}", TypeName(type));
    }
}

class SchemaWriter {
public:
    explicit SchemaWriter(const std::vector<FileFormat>& formats) {
        for (const FileFormat& format : formats) {
            for (const FormatElement& element : format.elements) elements_.emplace(element.id, &element);
        }
    }

    std::string Write() {
        xml_.Open("xs:schema").Attribute("xmlns:xs", "http://www.w3.org/2001/XMLSchema");
        Annotate(fmt::format("Pinion's XML files. {}", kGeneratedNote));
        for (const auto& [id, element] : elements_) {
            if (!element->attributes.empty() && element->attributes.front().name == "Version") Declare(*element);
        }
        for (const auto& [id, element] : elements_) Define(*element);
        DefineValues();
        return xml_.Close().Result();
    }

private:
    void Annotate(std::string_view doc) {
        xml_.Open("xs:annotation").Open("xs:documentation").Text(doc).Close().Close();
    }
    void Facet(std::string_view name, std::string_view value) { xml_.Open(name).Attribute("value", value).Close(); }
    void OpenRestriction(std::string_view base) {
        xml_.Open("xs:simpleType").Open("xs:restriction").Attribute("base", base);
    }

    void Declare(const FormatElement& element) {
        xml_.Open("xs:element").Attribute("name", element.Name()).Attribute("type", element.id);
        Annotate(element.doc);
        xml_.Close();
    }

    void Define(const FormatElement& element) {
        xml_.Open("xs:complexType").Attribute("name", element.id);
        // Even with no children: an element of no content could not have a line break between its tags.
        xml_.Open("xs:choice");
        if (element.id != "Prefab") xml_.Attribute("minOccurs", "0").Attribute("maxOccurs", "unbounded");
        for (const std::string_view child : element.children) Declare(*elements_.at(child));
        if (element.open) xml_.Open("xs:any").Attribute("processContents", "skip").Close();
        if (element.children.empty() && !element.open)
            xml_.Open("xs:any").Attribute("namespace", "urn:pinion:nothing").Close();
        xml_.Close();
        for (const FormatAttribute& attribute : element.attributes) Define(attribute);
        if (element.open) xml_.Open("xs:anyAttribute").Attribute("processContents", "skip").Close();
        xml_.Close();
    }

    void Define(const FormatAttribute& attribute) {
        const Field* field = attribute.field;
        const bool bounded = field != nullptr && attribute.type.kind == Kind::Float;
        const bool required = attribute.fallback == kRequired;
        xml_.Open("xs:attribute").Attribute("name", attribute.name);
        if (!bounded) xml_.Attribute("type", SimpleTypeName(attribute.type));
        if (required) xml_.Attribute("use", "required");
        Annotate(required || attribute.fallback.empty()
                     ? std::string(attribute.doc)
                     : fmt::format("{} Default: {}.", attribute.doc, attribute.fallback));
        if (bounded) {
            OpenRestriction("xs:double");
            Facet(field->minExcluded ? "xs:minExclusive" : "xs:minInclusive", FormatFloat(field->min));
            Facet("xs:maxInclusive", FormatFloat(field->max));
            xml_.Close().Close();
        }
        xml_.Close();
        if (attribute.type.kind == Kind::Enum) enums_.emplace(attribute.type.enumInfo->name, attribute.type);
    }

    // Editors offer the words. The pattern lets the other spellings through.
    void DefineValue(Type type, const std::vector<std::string>& words, std::string pattern) {
        xml_.Open("xs:simpleType").Attribute("name", SimpleTypeName(type)).Open("xs:union");
        if (!words.empty()) {
            OpenRestriction("xs:token");
            for (const std::string& word : words) {
                Facet("xs:enumeration", word);
                pattern.append(pattern.empty() ? "" : "|").append(AnyCase(word));
            }
            xml_.Close().Close();
        }
        OpenRestriction("xs:token");
        Facet("xs:pattern", pattern);
        xml_.Close().Close().Close().Close();
    }

    void DefineValues() {
        const std::string number = R"([+\-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+\-]?[0-9]+)?)";
        const std::string whole = R"([+\-]?[0-9]+(\.0*)?|\+?0[xX][0-9a-fA-F]+)";
        const auto tuple = [&](int count) {
            std::string pattern = R"((\( ?)?)" + number;
            for (int i = 1; i < count; i++) pattern.append("( ?, ?| )").append(number);
            return pattern + R"(( ?\))?)";
        };
        DefineValue({Kind::Bool}, {"true", "false"}, "0|1");
        DefineValue({Kind::Int}, {}, whole);
        DefineValue({Kind::Bits}, {"all", "none"}, whole);
        DefineValue({Kind::Vec2}, {}, tuple(2));
        DefineValue({Kind::Color}, {}, "#[0-9a-fA-F]{6}|#[0-9a-fA-F]{8}|" + tuple(4));
        DefineValue({Kind::Points}, {}, R"([0-9eE+\-.,() ]*)");
        for (const auto& [name, type] : enums_) {
            std::vector<std::string> words(type.enumInfo->values.size());
            for (size_t i = 0; i < words.size(); i++) words[i] = FormatValue(type, static_cast<int>(i));
            DefineValue(type, words, "");
        }
    }

    XmlWriter xml_;
    std::map<std::string_view, const FormatElement*> elements_;
    std::map<std::string_view, Type> enums_;
};

} // namespace

std::string WriteSchema(const std::vector<FileFormat>& formats) { return SchemaWriter(formats).Write(); }

} // namespace pinion::api
