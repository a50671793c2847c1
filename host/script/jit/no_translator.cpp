// WebAssembly cannot run code that it makes, so the web build takes this file in place of those in x64.
#include "script/jit/jit.h"

namespace pinion::script::jit {

std::unique_ptr<Jit> Jit::Create(asIScriptEngine&, Fuel&, ContainerLayout) { return nullptr; }
const void* Jit::Translate(asIScriptFunction&, asUINT) noexcept { return nullptr; }

} // namespace pinion::script::jit
