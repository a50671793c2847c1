#include "script/coroutine_frame.h"

#include "script/bytecode.h"
#include "script/program.h"
#include "script/values/dictionary.h"

namespace pinion::script {
namespace {

// The token pass declares kFrameVariable first. Its address less its offset gives the frame's base.
void FindMarker(asIScriptFunction& function, FrameLayout& layout) {
    for (const char* name = ""; name == nullptr || !std::string_view(name).starts_with(kFrameVariable);
         layout.markerVariable++) {
        function.GetVar(layout.markerVariable, &name);
    }
    layout.markerVariable--;
    for (const Instruction instruction : Bytecode(function)) {
        if (instruction.Op() != asBC_SetV4 || instruction.Int() != kFrameMarker) continue;
        layout.markerOffset = instruction.Short(0);
        return;
    }
}

asDWORD* FrameBase(asIScriptContext& context, const FrameLayout& layout) {
    return static_cast<asDWORD*>(context.GetAddressOfVar(layout.markerVariable)) + layout.markerOffset;
}

// AngelScript gives the address of an object and not of the variable that points at it. With each dword of the frame
// holding its own offset, that address tells the offset.
std::shared_ptr<FrameLayout> FindLayout(Program& program, asIScriptContext& context, int point) {
    asIScriptFunction& function = *context.GetFunction();
    auto layout = std::make_shared<FrameLayout>();
    FindMarker(function, *layout);
    asDWORD* base = FrameBase(context, *layout);
    asDWORD* low = base - HighestVariable(function);
    asDWORD* high = base + ArgumentSize(function);
    const std::vector<asDWORD> contents(low, high);
    for (asDWORD* word = low; word < high; word++) *word = static_cast<asDWORD>(base - word);

    const std::set<LocalName>& inScope = program.CoroutineOf(function)->localsAtWaits[point - 1];
    std::map<std::string, int> declared;
    for (asUINT i = 0; i < function.GetVarCount(); i++) {
        const char* name = nullptr;
        int typeId = 0;
        function.GetVar(i, &name, &typeId);
        if (name == nullptr) name = "";
        if (!inScope.contains({name, declared[name]++})) continue;
        const auto address = reinterpret_cast<uintptr_t>(AddressOfLocal(context, i));
        FrameLocal local{Name(name), &program.TypeOf(typeId)};
        const bool inFrame = address >= reinterpret_cast<uintptr_t>(low) && address < reinterpret_cast<uintptr_t>(high);
        local.offset =
            inFrame ? static_cast<int>(base - reinterpret_cast<asDWORD*>(address)) : static_cast<int32_t>(address);
        local.indirect = !inFrame && !local.type->Counted();
        layout->locals.push_back(local);
    }
    std::copy(contents.begin(), contents.end(), low);
    return layout;
}

const asDWORD* FindYield(asIScriptFunction& function, int point) {
    std::optional<Instruction> previous;
    for (const Instruction instruction : Bytecode(function)) {
        if (instruction.Op() == asBC_CALLSYS && previous && previous->Op() == asBC_PshC4 && previous->Int() == point &&
            function.GetEngine()->GetFunctionById(instruction.Int())->GetName() == std::string_view("__Yield")) {
            return previous->Address();
        }
        previous = instruction;
    }
    return nullptr;
}

void MakeEmpty(Program& program, const FrameLocal& local, void* place) {
    const ValueType& type = *local.type;
    if (local.indirect) {
        Poke(place, program.Engine().CreateScriptObject(type.info));
    } else if (type.storage == Storage::Text) {
        new (place) String();
    } else if (type.storage == Storage::Variant) {
        new (place) Variant();
    } else {
        type.ConstructEmpty(place);
    }
}

} // namespace

CoroutineFrame::CoroutineFrame(Program& program, asIScriptContext& context, int point) {
    std::shared_ptr<FrameLayout>& layout = program.frameLayouts[{context.GetFunction(), point}];
    if (layout == nullptr) layout = FindLayout(program, context, point);
    layout_ = layout.get();
    base_ = FrameBase(context, *layout);
}

void* CoroutineFrame::SlotOf(const FrameLocal& local) const {
    return local.indirect ? Peek<void*>(base_ - local.offset) : base_ - local.offset;
}

asIScriptContext* CoroutineFrame::Rebuild(Program& program, const Callback& callback, int point) {
    const asDWORD* yield = FindYield(*callback.function, point);
    if (yield == nullptr) return nullptr;
    // For one run, the function's first instruction is a jump to the yield.
    asDWORD* start = callback.function->GetByteCode();
    const std::array<asDWORD, 2> original = {start[0], start[1]};
    start[0] = asBC_JMP;
    start[1] = static_cast<asDWORD>(yield - (start + 2));
    Call call(program.Calls(), callback.function, callback.object);
    program.rebuildingCoroutine = true;
    call.Run(Budget::Outside);
    program.rebuildingCoroutine = false;
    std::copy(original.begin(), original.end(), start);

    const CoroutineFrame frame(program, call.Context(), point);
    for (const FrameLocal& local : frame.Locals()) MakeEmpty(program, local, frame.base_ - local.offset);
    return call.Detach();
}

} // namespace pinion::script
