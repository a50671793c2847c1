#pragma once

#include "contracts/script_call.h"
#include "world/world.h"

#include <map>

namespace pinion::test {

/// A ScriptCall whose methods are C++ lambdas, which every node has.
class FakeScripts : public ScriptCall {
public:
    using Body = std::function<void(NodeId, std::span<const Value>)>;

    explicit FakeScripts(World& world) : world_(world) {
        world.Provide<ScriptCall>(this);
        after_.reserve(64);
    }

    void Define(std::string_view name, std::vector<Kind> parameters, Body body) {
        methods_.push_back({Name(name), std::move(parameters), std::move(body)});
    }
    void Undefine(std::string_view name) {
        std::erase_if(methods_, [name](const Defined& method) { return method.name == name; });
    }
    /// Runs `work` as a script would: inside a call.
    template <class Work> void Run(Work work) {
        depth_++;
        work();
        if (--depth_ > 0) return;
        while (!after_.empty()) {
            const auto [action, node] = after_.front();
            after_.erase(after_.begin());
            action(world_, node);
        }
    }

    ScriptMethod Method(NodeId node, Name name, std::span<const Kind> parameters) override {
        lookups++;
        for (uint32_t i = 0; i < methods_.size(); i++) {
            if (methods_[i].name != name) continue;
            if (std::ranges::equal(methods_[i].parameters, parameters)) return {node, i + 1};
            world_.diagnostics.Warning({}, std::string(name.View()) + " has the wrong parameters");
        }
        return {};
    }
    void Call(ScriptMethod method, std::span<const Value> arguments) override {
        Run([&] { methods_.at(method.id - 1).body(method.node, arguments); });
    }
    uint32_t Generation() const override { return generation; }
    bool InCall() const override { return depth_ > 0; }
    void AfterCall(void (*action)(World&, NodeId), NodeId node) override { after_.emplace_back(action, node); }

    std::optional<Value> GetField(NodeId, Name scriptClass, Name field, std::string_view) override {
        const auto found = fields.find({scriptClass.View(), field.View()});
        return found == fields.end() ? std::nullopt : std::optional(found->second);
    }
    bool SetField(NodeId, Name scriptClass, Name field, const Value& value) override {
        const auto found = fields.find({scriptClass.View(), field.View()});
        if (found == fields.end() || found->second.Holds() != value.Holds()) return false;
        found->second = value;
        return true;
    }

    uint32_t generation = 1;
    int lookups = 0;
    /// By class and field.
    std::map<std::pair<std::string_view, std::string_view>, Value> fields;

private:
    struct Defined {
        Name name;
        std::vector<Kind> parameters;
        Body body;
    };

    World& world_;
    std::vector<Defined> methods_;
    std::vector<std::pair<void (*)(World&, NodeId), NodeId>> after_;
    int depth_ = 0;
};

} // namespace pinion::test
