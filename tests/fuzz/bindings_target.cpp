#include "fuzz/fuzz_target.h"
#include "fuzz/workbench.h"
#include "script/survey.h"
#include "view/ui/binding.h"
#include "view/ui/label.h"
#include "view/view.h"

namespace pinion::fuzz {
namespace {

class BindingsTarget final : public Target {
public:
    BindingsTarget() {
        Require(game_.Start(), bench_.diagnostics.Text());
        game_.RunFrame();
    }

    bool IsXml() const override { return false; }

    std::vector<std::string> Seeds() override {
        std::vector<std::string> seeds = {"{{plain}} {?Boss/Health.Hp}", "{/Hero/Node.Position.X:0.00}",
                                          "{../Keeper.Bag[iron key]:000} {Keeper.Names[1]} {Keeper.Path[0]}"};
        const auto members = script::MembersOf(*bench_.Project().Current()->program, "Keeper");
        for (const script::ClassMember& member : members.value_or(std::vector<script::ClassMember>()))
            seeds.push_back(fmt::format("{{Keeper.{}:0.0}}", member.name.View()));
        for (const Description* type : FuzzEngine().registry.All()) {
            if (!type->isService && type->name != "Health" && type->name != "Label") continue;
            for (const std::string_view field : type->FieldNames(Access::ReadOnly))
                seeds.push_back(fmt::format("{{{}.{}}}", type->name, field));
        }
        return seeds;
    }

    void Read(std::string_view input) override {
        bench_.BeginInput();
        World& world = game_.world;
        world.diagnostics.Clear();
        const NodeId label = world.Find({}, "Hero/Caption");
        std::string shown;
        FillBindings(world, label, input, shown);
        BoundNumber(world, label, input);
        CheckBindingSyntax(input, {}, bench_.diagnostics);
        world.Set(*world.Get<Label>(label), &Label::Text, std::string(input));
        CheckBindings(world);
        DrawList list;
        BuildDrawList(world, FitViewport({320, 180}), list);
    }

private:
    Workbench bench_{kFuzzGame};
    Game game_{bench_.Project(), {}};
};

} // namespace

std::unique_ptr<Target> MakeBindingsTarget() { return std::make_unique<BindingsTarget>(); }

} // namespace pinion::fuzz
