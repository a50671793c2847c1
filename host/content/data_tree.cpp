#include "content/data_tree.h"

#include "content/json_reader.h"
#include "core/parse.h"
#include "core/text.h"

#include <numeric>

namespace pinion {
namespace {

constexpr size_t kLongestUnindexedData = 16;

// Types of their own, so that the Library keeps them apart from other assets made from the same file.
struct DataFile : DataNode {};
struct TextFile {
    std::string text;
};

DataNode DataFromXml(const XmlElement& element) {
    DataNode node{DataNode::Form::Element, std::string(element.name), std::string(Trim(element.text))};
    node.position = element.position;
    node.attributes.reserve(element.attributes.size());
    for (const XmlAttribute& attribute : element.attributes) {
        node.attributes.push_back(
            {DataNode::Form::Text, std::string(attribute.name), attribute.value, {}, {}, attribute.position});
    }
    node.children.reserve(element.children.size());
    for (const XmlElement& child : element.children) node.children.push_back(DataFromXml(child));
    return node;
}

bool LessIgnoringCase(std::string_view a, std::string_view b) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::lexicographical_compare(a, b, {}, lower, lower);
}

void IndexDataNames(DataNode& node) {
    for (DataNode& child : node.children) IndexDataNames(child);
    if (node.form == DataNode::Form::Array || node.children.size() <= kLongestUnindexedData) return;
    node.byName.resize(node.children.size());
    std::iota(node.byName.begin(), node.byName.end(), 0U);
    std::ranges::stable_sort(node.byName, LessIgnoringCase,
                             [&](uint32_t index) -> std::string_view { return node.children[index].name; });
}

DataFile ReadDataFile(AssetLoad& load) {
    DataFile file{ToLower(load.Path()).ends_with(".json") ? ReadJson(load.ReadText(load.Path()), Name(load.Path()))
                                                          : DataFromXml(load.ReadXml(load.Path()).Root())};
    IndexDataNames(file);
    return file;
}

TextFile ReadTextFile(AssetLoad& load) { return {load.ReadText(load.Path())}; }

std::string DescribeData(const DataNode& node) {
    const std::string what = node.name.empty() ? "the value" : fmt::format("'{}'", node.name);
    return fmt::format("{} at {}:{}", what, node.position.file.View(), node.position.line);
}

template <class Parse> auto ParseData(const DataNode& node, Parse parse) {
    try {
        return parse(node.text);
    } catch (const Error& error) {
        Fail("{}: {}", DescribeData(node), error.what());
    }
}

} // namespace

const DataNode* DataNode::Find(std::string_view key) const {
    if (form == Form::Array) return nullptr;
    const DataNode* similar = nullptr;
    const auto isExact = [&](const DataNode& node) {
        if (similar == nullptr && EqualsIgnoreCase(node.name, key)) similar = &node;
        return node.name == key;
    };
    for (const DataNode& attribute : attributes) {
        if (isExact(attribute)) return &attribute;
    }
    if (byName.empty()) {
        const auto found = std::ranges::find_if(children, isExact);
        return found == children.end() ? similar : &*found;
    }
    const auto nameAt = [&](uint32_t index) -> std::string_view { return children[index].name; };
    const auto end = std::ranges::upper_bound(byName, key, LessIgnoringCase, nameAt);
    for (auto index = std::ranges::lower_bound(byName, key, LessIgnoringCase, nameAt); index != end; ++index) {
        if (isExact(children[*index])) return &children[*index];
    }
    return similar;
}

const DataNode& DataNode::Get(std::string_view key) const {
    if (const DataNode* found = Find(key)) return *found;
    std::vector<std::string_view> known;
    for (const auto* nodes : {&attributes, &children}) {
        for (const DataNode& node : *nodes) known.push_back(node.name);
    }
    Fail("{} has no '{}'{}", DescribeData(*this), key, DidYouMean(key, known));
}

const DataNode& DataNode::At(int index) const {
    if (index < 0 || index >= std::ssize(children)) {
        Fail("{} has no item {} among its {}", DescribeData(*this), index, children.size());
    }
    return children[static_cast<size_t>(index)];
}

double DataNode::Number() const { return ParseData(*this, ParseDouble); }
bool DataNode::Bool() const { return ParseData(*this, ParseBool); }

int DataNode::Integer() const {
    return static_cast<int>(ParseData(*this, [](std::string_view digits) { return ParseInteger(digits); }));
}

Vec2 DataNode::Vector() const {
    if (form != Form::Array) return ParseData(*this, ParseVec2);
    if (children.size() != 2) Fail("{} is not two numbers", DescribeData(*this));
    return {ParseData(children[0], ParseFloat), ParseData(children[1], ParseFloat)};
}

std::shared_ptr<const DataNode> LoadData(Library& library, std::string_view path) {
    return library.Get(path, &ReadDataFile);
}

std::shared_ptr<const std::string> LoadText(Library& library, std::string_view path) {
    const std::shared_ptr<const TextFile> file = library.Get(path, &ReadTextFile);
    return {file, &file->text};
}

} // namespace pinion
