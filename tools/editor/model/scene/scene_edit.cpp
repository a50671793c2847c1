#include "editor/model/scene/scene_edit.h"

#include "content/xml_writer.h"
#include "core/text.h"

namespace pinion::editor {
namespace {

void ListNodeStarts(const XmlElement& parent, std::vector<uint32_t>& starts) {
    for (const XmlElement& child : parent.children) {
        if (!child.Is("Node")) continue;
        starts.push_back(child.range.begin);
        ListNodeStarts(child, starts);
    }
}

} // namespace

SceneEdit::SceneEdit(SceneDocument& scene)
    : tree(scene.Tree()), xml(*scene.treeXml_), scene_(scene), before_(*scene.treeXml_) {}

const XmlElement& SceneEdit::ElementOf(const SceneNode* node) const {
    if (node == nullptr) return before_.Root();
    if (node->element == nullptr) Fail("{} is not written in this file", node->Label());
    return *node->element;
}

void SceneEdit::Insert(const XmlElement& parent, size_t index, std::string_view text) {
    xml.Insert(parent, index, text);
    inserted_.emplace(&parent, Inserted{std::min(index, parent.children.size()), {}});
}

void SceneEdit::InsertComponent(const SceneNode& node, std::string_view text) {
    const XmlElement& element = ElementOf(&node);
    size_t index = element.children.size();
    while (index > 0 && element.children[index - 1].Is("Node")) index--;
    Insert(element, index, text);
}

NodeKey SceneEdit::InsertNode(const XmlElement& parent, size_t index, std::string_view text, const XmlElement* was) {
    std::vector<uint64_t> keys(CountNodeElements(XmlDocument(text, {}).Root()));
    const size_t first = was != nullptr ? CountNodesBefore(*was) : 0;
    for (size_t i = 0; i < keys.size(); i++) {
        keys[i] = was != nullptr ? scene_.Now().keys->at(first + i) : scene_.nextKey_++;
    }
    const NodeKey key{keys.at(0)};
    xml.Insert(parent, index, text);
    inserted_.emplace(&parent, Inserted{std::min(index, parent.children.size()), std::move(keys)});
    return key;
}

void SceneEdit::Remove(const XmlElement& element) { removed_.emplace(&element, element.range); }

std::string SceneEdit::Lift(const SceneNode& node) {
    const TextRange range = xml.RangeWithComments(ElementOf(tree.Parent(node)), ElementOf(&node));
    removed_[node.element] = range;
    return xml.Extract(range);
}

// Items that stay keep their lines, and so their comments.
void SceneEdit::WriteList(const XmlElement& holder, const FieldWrite& write) {
    xml.RemoveAttribute(holder, write.field.name);
    const auto itemText = [](const std::string& item) { return fmt::format("<Item>{}</Item>", EscapeXml(item)); };
    const XmlElement* list = holder.Child(write.field.name);
    if (list == nullptr) {
        std::string items;
        for (const std::string& item : write.items) items.append("\n").append(xml.IndentStep()).append(itemText(item));
        return Insert(holder, SIZE_MAX,
                      items.empty() ? EmptyElement(write.field.name, {})
                                    : fmt::format("<{0}>{1}\n</{0}>", write.field.name, items));
    }
    const auto holds = [&](size_t old, size_t now) {
        return list->children[old].Value("Value", list->children[old].text) == write.items[now];
    };
    size_t head = 0;
    size_t oldEnd = list->children.size();
    size_t newEnd = write.items.size();
    while (head < oldEnd && head < newEnd && holds(head, head)) head++;
    for (; head < oldEnd && head < newEnd && holds(oldEnd - 1, newEnd - 1); newEnd--) oldEnd--;
    for (size_t i = head; i < newEnd; i++) Insert(*list, head, itemText(write.items[i]));
    for (size_t i = head; i < oldEnd; i++) Remove(list->children[i]);
}

void SceneEdit::Write(const std::vector<FieldWrite>& writes) {
    const auto holderOf = [this](const FieldRef& field) { return tree.At(field.node).ElementOf(field.component); };
    // Of two values for one field, the later holds.
    std::map<std::pair<const XmlElement*, std::string>, const FieldWrite*> latest;
    for (const FieldWrite& write : writes) latest[{holderOf(write.field), ToLower(write.field.name)}] = &write;
    for (const FieldWrite& write : writes) {
        const XmlElement& holder = *holderOf(write.field);
        if (latest.at({&holder, ToLower(write.field.name)}) != &write) continue;
        if (write.isList) {
            WriteList(holder, write);
            continue;
        }
        xml.SetAttribute(holder, write.field.name, write.items.front());
        const XmlElement* list = write.field.component != kNodeItself ? holder.Child(write.field.name) : nullptr;
        if (list != nullptr) Remove(*list);
    }
}

size_t SceneEdit::CountNodesBefore(const XmlElement& node) {
    if (starts_.empty()) ListNodeStarts(before_.Root(), starts_);
    return static_cast<size_t>(std::ranges::lower_bound(starts_, node.range.begin) - starts_.begin());
}

void SceneEdit::CollectKeys(const XmlElement& parent, size_t& ordinal, std::vector<uint64_t>& keys) const {
    std::multimap<size_t, const Inserted*> waiting;
    for (auto [each, end] = inserted_.equal_range(&parent); each != end; ++each) {
        waiting.emplace(each->second.index, &each->second);
    }
    auto next = waiting.begin();
    for (size_t i = 0; i <= parent.children.size(); i++) {
        for (; next != waiting.end() && next->first == i; ++next) {
            keys.insert(keys.end(), next->second->keys.begin(), next->second->keys.end());
        }
        const XmlElement* child = i < parent.children.size() ? &parent.children[i] : nullptr;
        if (child == nullptr || !child->Is("Node")) continue;
        if (removed_.contains(child)) {
            ordinal += CountNodeElements(*child);
            continue;
        }
        keys.push_back((*scene_.Now().keys)[ordinal++]);
        CollectKeys(*child, ordinal, keys);
    }
}

// An element that is left with nothing, not even a comment, closes itself again.
void SceneEdit::SpliceRemovals(const XmlElement& parent) {
    bool emptied = !parent.children.empty() && &parent != &before_.Root() && !inserted_.contains(&parent);
    uint32_t gap = parent.content.begin;
    for (const XmlElement& child : parent.children) {
        const auto removed = removed_.find(&child);
        emptied = emptied && removed != removed_.end() && Trim(before_.Text({gap, removed->second.begin})).empty();
        if (!emptied) break;
        gap = removed->second.end;
    }
    if (emptied && Trim(before_.Text({gap, parent.content.end})).empty()) return xml.Clear(parent);
    for (const XmlElement& child : parent.children)
        removed_.contains(&child) ? xml.Remove(removed_.at(&child)) : SpliceRemovals(child);
}

bool SceneEdit::Commit(std::string_view label) {
    if (!removed_.empty()) SpliceRemovals(before_.Root());
    if (xml.Empty()) return false;
    std::shared_ptr<const std::vector<uint64_t>> keys = scene_.Now().keys;
    if (!removed_.empty() || !inserted_.empty()) {
        std::vector<uint64_t> collected;
        size_t ordinal = 0;
        CollectKeys(before_.Root(), ordinal, collected);
        keys = std::make_shared<const std::vector<uint64_t>>(std::move(collected));
    }
    const XmlDocument after = xml.Apply();
    // Before the commit, so that an edit which passes a limit is refused.
    SceneTree next = scene_.Expand(after, *keys);
    scene_.Commit(label, {after, keys});
    scene_.tree_ = std::move(next);
    scene_.treeXml_ = after;
    scene_.treeRevision_ = scene_.Revision();
    return true;
}

std::string EmptyElement(std::string_view name, const NamedValues& attributes) {
    XmlWriter writer;
    writer.Open(name);
    for (const auto& [attribute, value] : attributes) writer.Attribute(attribute, value);
    return std::string(Trim(writer.Close().Result()));
}

std::string WithAttributes(std::string_view xml, const NamedValues& attributes) {
    const XmlDocument fragment(xml, {});
    XmlEditor editor(fragment);
    for (const auto& [name, value] : attributes) {
        if (value.empty()) {
            editor.RemoveAttribute(fragment.Root(), name);
        } else if (name == "Name" && fragment.Root().Attribute(name) == nullptr) {
            editor.AddAttribute(fragment.Root(), name, value, true);
        } else {
            editor.SetAttribute(fragment.Root(), name, value);
        }
    }
    return std::string(editor.Apply().Text());
}

} // namespace pinion::editor
