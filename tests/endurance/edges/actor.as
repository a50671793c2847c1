// The test sets these three: from inside which callback to make which of the generated calls.
int wanted = -1;
int firstCall;
int callCount;

// In the order of kCallbacks in the test.
enum Inside {
    Constructor, Ready, OnEnable, OnDisable, FixedUpdate, Update, CollisionEnter, CollisionExit, TriggerEnter, TriggerExit,
    OnDestroy, OnReload, KitSignal, OwnSignal, Timer, Coroutine, Comparator, Operator, EnterState, ExitState, FixedState,
    UpdateState, ClipCall, Test
}

void Try(int call) {
    try { Attempt(call); print("returned " + call); } catch {}
}

void Storm(Inside inside) {
    if (inside != wanted) return;
    wanted = -1;
    print("storm");
    for (int call = firstCall; call < firstCall + callCount; call++) {
        for (uint odds = 8; odds > 1; odds /= 2) {
            edgeOdds = odds;
            Try(call);
        }
        if (inside != Inside::Test) continue;
        // A rewind takes the globals back too, and must not bring the same choices again.
        const uint next = seed + 1;
        Try(kDrivingCalls[Below(kDrivingCalls.length())]);
        seed = next;
    }
    // And one whose failure is left to the engine.
    edgeOdds = 2;
    Attempt(firstCall);
}

[Test] void Driven() {
    test.Load("stage.xml");
    test.Step(3);
    Storm(Inside::Test);
}

class Sorted {
    int opCmp(const Sorted &in other) const { Storm(Inside::Operator); return 1; }
}

// Brings about every kind of callback within a few frames.
class Actor : Script {
    Signal<int> Told;

    Actor() { Storm(Inside::Constructor); }

    void Ready() {
        if (node.Name != "Actor") return;
        array<string> names = "Actor Ledge Sensor Level Walker Rover Lamp Zones Camera Page".split(" ");
        for (uint i = 0; i < names.length(); i++) Gather(scene.Find(names[i]));
        Storm(Inside::Ready);
        node.Get<Health>().Damaged.Connect(OnDamaged);
        node.Get<Health>().Damage(0.25);
        Told.Connect(OnTold);
        Told.Emit(1);
        After(0.02, Timed);
        Start(Direct);
        array<int> numbers = {2, 1, 3};
        numbers.sort(function(a, b) { Storm(Inside::Comparator); return a < b; });
        array<Sorted>(3).sortAsc();
    }

    void Direct() {
        WaitSteps(2);
        Storm(Inside::Coroutine);
        node.Get<StateMachine>().Go("Busy");
        node.Teleport(Vec2(0, -6));
        WaitSteps(2);
        if (wanted == Inside::OnDisable) node.Enabled = false;
        if (wanted == Inside::OnDestroy) node.Destroy();
    }

    void Waits() {
        Wait(Of_float());
        WaitSteps(Of_int());
    }

    void WaitsFor() {
        if (Of_bool()) WaitFor(Of_Task());
        WaitFor(Of_Health().Died);
    }

    void OnEnable() { Storm(Inside::OnEnable); }
    void OnDisable() { Storm(Inside::OnDisable); }
    void FixedUpdate(float dt) { Storm(Inside::FixedUpdate); }
    void Update(float dt) { Storm(Inside::Update); }
    void OnCollisionEnter(Node@ other) { Storm(Inside::CollisionEnter); }
    void OnCollisionExit(Node@ other) { Storm(Inside::CollisionExit); }
    void OnTriggerEnter(Node@ other) { Storm(Inside::TriggerEnter); }
    void OnTriggerExit(Node@ other) { Storm(Inside::TriggerExit); }
    void OnDestroy() { Storm(Inside::OnDestroy); }
    void OnReload() { Storm(Inside::OnReload); }
    void OnDamaged() { Storm(Inside::KitSignal); }
    void OnTold() { Storm(Inside::OwnSignal); }
    void Timed() { Storm(Inside::Timer); }
    void EnterIdle() { Storm(Inside::EnterState); }
    void ExitIdle() { Storm(Inside::ExitState); }
    void FixedIdle(float dt) { Storm(Inside::FixedState); }
    void UpdateIdle(float dt) { Storm(Inside::UpdateState); }
    void Cued() { Storm(Inside::ClipCall); }
}

Actor@ Of_Actor() { return Of_bool() ? nodes[0].Get<Actor>() : Of_Node().Add<Actor>(); }
