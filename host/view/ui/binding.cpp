#include "view/ui/binding.h"

#include "contracts/script_call.h"
#include "core/text.h"
#include "reflect/describer.h"
#include "view/ui/bar.h"
#include "view/ui/controls.h"
#include "view/ui/dropdown.h"
#include "view/ui/label.h"
#include "view/ui/touch_controls.h"
#include "world/node_fields.h"
#include "world/world.h"

#include <fmt/format.h>

#include <utility>

namespace pinion {
namespace {

// How far the search for a binding's value got.
struct BoundValue {
    enum class Reach { NoNode, NoOwner, NoField, NoKey, Found };

    Reach reach = Reach::NoNode;
    Value value;
    const Description* owner = nullptr;
    const EnumInfo* enumInfo = nullptr;
    NodeId node;
    /// Shown in place of the value.
    std::string_view text = {};
};
using BindingReach = BoundValue::Reach;

BoundValue PartOf(const Value& value, std::string_view key) {
    if (key.empty()) return {BindingReach::Found, value};
    if (value.Holds() == Kind::Vec2 && EqualsIgnoreCase(key, "X")) return {BindingReach::Found, value.As<Vec2>().x};
    if (value.Holds() == Kind::Vec2 && EqualsIgnoreCase(key, "Y")) return {BindingReach::Found, value.As<Vec2>().y};
    return {BindingReach::NoKey};
}

BoundValue ReadDescribed(World& world, const Description& type, void* object, const Binding& binding) {
    const Field* field = type.FindField(binding.field);
    // These two are made of bindings themselves, and could lead back here for ever.
    const bool derived =
        field != nullptr && (field->name == "ShownText" || (type.name == "Bar" && field->name == "Fraction"));
    if (field == nullptr || derived) return {BindingReach::NoField, {}, &type};
    BoundValue bound = PartOf(field->Get(world, object), binding.key);
    bound.enumInfo = field->type.enumInfo;
    return bound;
}

// With no node, it reads a global.
std::optional<BoundValue> ReadFromScripts(World& world, NodeId node, const Binding& binding) {
    ScriptCall* scripts = world.Provider<ScriptCall>();
    if (scripts == nullptr) return {};
    const Name owner(binding.owner);
    const Name field(binding.field);
    if (const auto value = scripts->GetField(node, owner, field, binding.key))
        return BoundValue{
            .reach = BindingReach::Found, .value = *value, .text = scripts->FieldText(node, owner, field, binding.key)};
    if (const auto whole = binding.key.empty() ? std::nullopt : scripts->GetField(node, owner, field, {}))
        return PartOf(*whole, binding.key);
    const auto global = node || !binding.key.empty() ? std::nullopt : scripts->GetField({}, owner, {}, {});
    return global && global->Holds() == Kind::Vec2 ? std::optional(PartOf(*global, binding.field)) : std::nullopt;
}

// As in scripts, a project's own class takes a name before the engine's.
BoundValue ReadOnNode(World& world, NodeId node, const Binding& binding) {
    if (const std::optional<BoundValue> own = ReadFromScripts(world, node, binding)) return *own;
    if (EqualsIgnoreCase(binding.owner, "Node")) {
        NodeFields fields{{node}};
        return ReadDescribed(world, DescriptionOf<NodeFields>(), &fields, binding);
    }
    const Description* type = world.registry.FindComponent(binding.owner);
    void* component = type != nullptr ? world.StoreOf(*type).Find(node) : nullptr;
    return component != nullptr ? ReadDescribed(world, *type, component, binding)
                                : BoundValue{BindingReach::NoOwner, {}, {}, {}, node};
}

// Several descriptions may add up to one service.
const Description* FindBoundService(const World& world, const Binding& binding) {
    const Description* found = nullptr;
    const auto consider = [&](const Description* type) {
        if (EqualsIgnoreCase(type->name, binding.owner) &&
            (found == nullptr || type->FindField(binding.field) != nullptr))
            found = type;
    };
    for (const Description* type : {&DescriptionOf<Time>(), &DescriptionOf<Input>(), &DescriptionOf<Stats>()})
        consider(type);
    for (const Description* type : world.registry.Services()) consider(type);
    return found;
}

BoundValue ReadBinding(World& world, NodeId from, const Binding& binding) {
    if (!binding.path.empty()) {
        NodeId node = world.Find(from, binding.path);
        if (!node) node = world.Find({}, binding.path);
        return node ? ReadOnNode(world, node, binding) : BoundValue{};
    }
    for (NodeId node = from; node && !binding.field.empty(); node = world.Parent(node)) {
        const BoundValue bound = ReadOnNode(world, node, binding);
        if (bound.reach != BindingReach::NoOwner) return bound;
    }
    const Description* service = binding.field.empty() ? nullptr : FindBoundService(world, binding);
    const BoundValue builtIn = service != nullptr ? ReadDescribed(world, *service, world.ServiceOf(*service), binding)
                                                  : BoundValue{BindingReach::NoOwner, {}, {}, {}, from};
    return builtIn.reach == BindingReach::Found ? builtIn : ReadFromScripts(world, {}, binding).value_or(builtIn);
}

std::optional<double> NumberIn(const Value& value) {
    switch (value.Holds()) {
    case Kind::Bool: return value.As<bool>() ? 1 : 0;
    case Kind::Int: return value.As<int>();
    case Kind::Float: return value.As<float>();
    default: return {};
    }
}

// With no format: up to two decimals, so that 3 is "3" and a third is "0.33".
void AppendBoundNumber(std::string& shown, double number, std::string_view format) {
    const size_t point = format.find('.');
    const size_t decimals = format.empty() ? 2 : point == std::string_view::npos ? 0 : format.size() - point - 1;
    if (std::abs(number) * libm::Pow(10.0, static_cast<double>(decimals)) <= 0.5) number = 0;
    fmt::format_to(std::back_inserter(shown), "{:0{}.{}f}", WithoutSignIfNan(number),
                   std::max<size_t>(format.size(), 1), decimals);
    if (!format.empty() || !std::isfinite(number)) return;
    while (shown.back() == '0') shown.pop_back();
    if (shown.back() == '.') shown.pop_back();
}

void AppendBoundValue(const World& world, std::string& shown, const BoundValue& bound, std::string_view format) {
    const Value& value = bound.value;
    if (!bound.text.empty()) {
        shown.append(bound.text);
    } else if (bound.enumInfo != nullptr) {
        shown.append(bound.enumInfo->values.at(value.As<size_t>()));
    } else if (value.Holds() == Kind::Bool && format.empty()) {
        shown.append(value.As<bool>() ? "true" : "false");
    } else if (const std::optional<double> number = NumberIn(value)) {
        AppendBoundNumber(shown, *number, format);
    } else if (value.Holds() == Kind::Vec2) {
        AppendBoundNumber(shown, value.As<Vec2>().x, format);
        AppendBoundNumber(shown.append(", "), value.As<Vec2>().y, format);
    } else if (value.Holds() == Kind::Node) {
        if (world.Alive(value.As<NodeId>())) shown.append(world.Info(value.As<NodeId>()).name.View());
    } else if (value.Holds() == Kind::Text) {
        shown.append(value.As<std::string_view>());
    } else {
        shown.append(FormatValue({value.Holds()}, value));
    }
}

void ReportMissingBoundNode(World& world, const Widget& widget, std::string_view text, const Binding& binding) {
    std::vector<std::string_view> names;
    for (NodeId top = world.FirstChild({}); top; top = world.NextSibling(top))
        names.push_back(world.Info(top).name.View());
    Diagnostic warning{Severity::Warning, widget.source,
                       fmt::format("{}: there is no node '{}'{}", text, binding.path, DidYouMean(binding.path, names))};
    warning.notes.emplace_back("if the node comes later, start the binding with '?'");
    world.diagnostics.Report(std::move(warning));
}

void CheckBinding(World& world, const Widget& widget, std::string_view text, bool needsNumber) {
    const std::optional<Binding> binding = ParseBinding(text);
    if (!binding) return;
    const BoundValue bound = ReadBinding(world, widget.node, *binding);
    const auto report = [&](const std::string& why) {
        world.diagnostics.Error(widget.source, fmt::format("{}: {}", text, why));
    };
    if (bound.reach == BindingReach::NoNode && !binding->optional)
        ReportMissingBoundNode(world, widget, text, *binding);
    // An entry that a script's map does not hold yet looks the same as a missing field.
    if (bound.reach == BindingReach::NoOwner && !binding->optional && binding->field.empty()) {
        report(fmt::format("there is no global '{}' with a value to show; write {{{{ for a brace", binding->owner));
    } else if (bound.reach == BindingReach::NoOwner && !binding->optional && binding->key.empty()) {
        report(fmt::format("{} has no component or script '{}' with a field '{}'", world.PathOf(bound.node),
                           binding->owner, binding->field));
    }
    if (bound.reach == BindingReach::NoField) {
        std::vector<std::string_view> names = bound.owner->FieldNames(Access::ReadOnly);
        std::erase(names, binding->field);
        report(fmt::format("{} has no field '{}' to bind{}", bound.owner->name, binding->field,
                           DidYouMean(binding->field, names)));
    }
    // Scripts give an empty text for what is not there yet.
    const bool toCome = binding->path.empty() && bound.value == Value("");
    if (bound.reach == BindingReach::Found && needsNumber && !toCome && !NumberIn(bound.value))
        report("a bar needs a number");
}

template <class T> void CheckTextBindings(World& world) {
    for (T& widget : world.All<T>()) {
        if (!world.Alive(widget.node) || std::exchange(widget.bindingsChecked, true) || !widget.Binds()) continue;
        SplitBindings(widget.Text, [&](std::string_view piece, bool braced) {
            if (braced) CheckBinding(world, widget, piece, false);
        });
    }
}

} // namespace

void FillBindings(World& world, NodeId from, std::string_view text, std::string& shown) {
    shown.clear();
    AppendBindings(world, from, text, shown, [&](std::string_view piece) { shown.append(piece); });
}

void AppendBindings(World& world, NodeId from, std::string_view text, std::string& shown,
                    FunctionRef<void(std::string_view)> appendOwn) {
    SplitBindings(text, [&](std::string_view piece, bool braced) {
        const std::optional<Binding> binding = braced ? ParseBinding(piece) : std::nullopt;
        if (!binding) {
            appendOwn(piece);
        } else if (const BoundValue bound = ReadBinding(world, from, *binding); bound.reach == BindingReach::Found) {
            AppendBoundValue(world, shown, bound, binding->format);
        } else if (!binding->format.empty()) {
            AppendBoundNumber(shown, 0, binding->format);
        }
    });
}

std::optional<float> BoundNumber(World& world, NodeId from, std::string_view text) {
    const std::optional<Binding> binding = ParseBinding(text);
    if (!binding) return {};
    return NumberIn(ReadBinding(world, from, *binding).value);
}

void CheckBindings(World& world) {
    CheckTextBindings<Label>(world);
    CheckTextBindings<Button>(world);
    CheckTextBindings<Slider>(world);
    CheckTextBindings<Toggle>(world);
    CheckTextBindings<Dropdown>(world);
    CheckTextBindings<TouchButton>(world);
    for (Bar& bar : world.All<Bar>()) {
        if (!world.Alive(bar.node) || std::exchange(bar.bindingsChecked, true)) continue;
        CheckBinding(world, bar, bar.BindValue.View(), true);
        CheckBinding(world, bar, bar.BindMax.View(), true);
    }
}

} // namespace pinion
