#include "bindings/bindings.h"

#include "bindings/parts.h"

namespace pinion {

void BindScriptApi(script::Binder& binder) {
    using namespace script;
    for (const auto bind : {BindMaths, BindVec2, BindColor, BindArray, BindString, BindDictionary}) bind(binder);
    BindComparisons(binder);
    BindMap(binder);
    binder.Namespace("gameplay");
    for (const auto bind : {BindCallbacks, BindDescribed, BindForwardedCalls, BindWaits, BindScriptAccess, BindQueries,
                            BindData, BindTesting})
        bind(binder);
    for (const auto bind : {BindFormat, BindTranslation, BindRandom, BindNodeExtras, BindPlayers}) bind(binder);
}

} // namespace pinion
