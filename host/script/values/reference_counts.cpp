// Debian builds AngelScript with its assertions on, and one of them ends the process when any reference count reaches
// a million: `array<Cell> grid(1024 * 1024)` would do it. These take the place of the library's own, without that.
#include "script/values/memory.h"

namespace AngelScript {

class asCAtomic {
public:
    asCAtomic();
    unsigned get() const;
    void set(unsigned count);
    unsigned atomicInc();
    unsigned atomicDec();

private:
    unsigned value;
};

asCAtomic::asCAtomic() : value(0) {}
unsigned asCAtomic::get() const { return value; }
void asCAtomic::set(unsigned count) { value = count; }
// An engine, and so every count in it, belongs to one thread at a time.
unsigned asCAtomic::atomicInc() { return ++value; }
unsigned asCAtomic::atomicDec() { return --value; }

} // namespace AngelScript

void pinion::script::LinkReferenceCounts() {}
