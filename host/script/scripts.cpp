#include "script/scripts.h"

#include "core/text.h"
#include "script/instances/copied_fields.h"
#include "script/node_copies.h"
#include "script/runtime/runtime.h"

namespace pinion::script {

Scripts::Scripts(World& world, const std::shared_ptr<Program>& program)
    : runtime_(std::make_unique<Runtime>(world, ProgramCopies::Claim(program, claimant_))) {}
Scripts::~Scripts() = default;

std::optional<Diagnostic> Scripts::ObstacleToReload(Program& program, FunctionRef<bool(const Script&)> leaving,
                                                    FunctionRef<bool(const Script&)> namedByFile) const {
    return runtime_->ObstacleToReload(program, leaving, namedByFile);
}

bool Scripts::MayBeSameClass(const Program& program, Name before, Name after) const {
    const auto find = [](const Program& code, Name name) {
        const std::vector<ValueType*>& classes = code.types.Classes();
        const auto found = std::ranges::find_if(
            classes, [&](const ValueType* type) { return EqualsIgnoreCase(type->name.View(), name.View()); });
        return found != classes.end() ? (*found)->name : Name();
    };
    const Name old = find(runtime_->instances.Code(), before);
    const Name now = find(program, after);
    if (old.Empty() || now.Empty()) return true;
    return find(program, before).Empty() && runtime_->RenamesTo(program).OfType(old) == now;
}

bool Scripts::KeepsItsObject(Script& script) const {
    const Instances& instances = runtime_->instances;
    if (instances.ObjectOf(script) == nullptr) return false;
    const ValueType& type = instances.Code().types.FindScriptClass(script.Class);
    script.Class = type.name;
    return instances[script.slot].type == &type;
}

void Scripts::BeginReload(const Program& program) { runtime_->BeginReload(program); }
bool Scripts::FinishReload() { return runtime_->FinishReload(); }
void Scripts::MoveTo(const std::shared_ptr<Program>& program) {
    runtime_->MoveTo(ProgramCopies::Claim(program, claimant_));
}
void Scripts::CallOnReload() { runtime_->lifecycle.CallOnReload(); }
void Scripts::Restart() { runtime_->Restart(); }
void Scripts::KeepGlobalsInNextRestore() { runtime_->KeepGlobalsInNextLoad(); }
void Scripts::CopyFields(const NodeCopies& copies) {
    script::CopyFields(runtime_->instances, copies);
    for (const NodeId node : copies.Originals()) runtime_->connections.stored.Listen(copies.CopyOf(node));
}
SavedState Scripts::Saved() const { return runtime_->Saved(); }
std::optional<Diagnostic> Scripts::RunTest(Name name) { return runtime_->dispatcher.RunTest(name); }

void Scripts::UpdateExports(const Script& script, const ComponentTemplate& before, const ComponentTemplate& after) {
    if (runtime_->instances.ObjectOf(script) != nullptr)
        runtime_->exports.Update({script.node, script.slot}, before, after);
}

void Scripts::ApplyNewExports(const Script& script, const ComponentTemplate& source) {
    if (runtime_->instances.ObjectOf(script) != nullptr) runtime_->exports.ApplyNew({script.node, script.slot}, source);
}

} // namespace pinion::script
