// AngelScript's search for garbage passes over an object that nothing refers to, and so takes all that it leads to for
// alive. A dropped chain then loses one link in each pass over the heap. So before a search we add a *net*: an object
// that holds every other one, and itself. It is garbage, so it keeps nothing alive, and one search finds all the rest.
#include "script/values/collector.h"

namespace pinion::script {
namespace {

constexpr const char* kNetType = "__Net";

struct Net {
    int references = 0;
};

// The collector's list, which has the net in it too. It gains and loses nothing during a search.
template <class Visit> void EachCollectable(asIScriptEngine* engine, Visit visit) {
    void* object = nullptr;
    asITypeInfo* type = nullptr;
    for (asUINT i = 0; engine->GetObjectInGC(i, nullptr, &object, &type) >= 0; i++) visit(object, type);
}

int& ReferencesOf(asIScriptGeneric* call) { return static_cast<Net*>(call->GetObject())->references; }

} // namespace

void RegisterCollector(asIScriptEngine& engine) {
    engine.RegisterObjectType(kNetType, 0, asOBJ_REF | asOBJ_GC);
    const auto add = [&](asEBehaviours behaviour, const char* declaration, asGENFUNC_t function) {
        if (engine.RegisterObjectBehaviour(kNetType, behaviour, declaration, asFUNCTION(function), asCALL_GENERIC) < 0)
            Fail("AngelScript refused the collector's '{}'", declaration);
    };
    add(asBEHAVE_ADDREF, "void f()", [](asIScriptGeneric* call) { ReferencesOf(call)++; });
    add(asBEHAVE_RELEASE, "void f()", [](asIScriptGeneric* call) { ReferencesOf(call)--; });
    add(asBEHAVE_GETREFCOUNT, "int f()",
        [](asIScriptGeneric* call) { call->SetReturnDWord(static_cast<asDWORD>(ReferencesOf(call))); });
    add(asBEHAVE_SETGCFLAG, "void f()", [](asIScriptGeneric*) {});
    add(asBEHAVE_GETGCFLAG, "bool f()", [](asIScriptGeneric* call) { call->SetReturnByte(1); });
    add(asBEHAVE_ENUMREFS, "void f(int &in)", [](asIScriptGeneric* call) {
        asIScriptEngine* owner = call->GetEngine();
        EachCollectable(owner, [&](void* object, asITypeInfo*) { owner->GCEnumCallback(object); });
    });
    add(asBEHAVE_RELEASEREFS, "void f(int &in)", [](asIScriptGeneric* call) {
        asIScriptEngine* owner = call->GetEngine();
        EachCollectable(owner, [&](void* object, asITypeInfo* type) { owner->ReleaseScriptObject(object, type); });
    });
}

void CollectAll(asIScriptEngine& engine) {
    asUINT objects = 0;
    engine.GetGCStatistics(&objects);
    // Most garbage leads to nothing, and one plain pass frees that far more cheaply than a search.
    engine.GarbageCollect(asGC_ONE_STEP | asGC_DESTROY_GARBAGE, objects);
    Net net;
    engine.NotifyGarbageCollectorOfNewObject(&net, engine.GetTypeInfoByName(kNetType));
    EachCollectable(&engine, [&](void* object, asITypeInfo* type) { engine.AddRefScriptObject(object, type); });
    engine.GarbageCollect(asGC_FULL_CYCLE);
}

} // namespace pinion::script
