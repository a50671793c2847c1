// Tests find lines by the words that end them.
enum Mood { Calm, Angry }
int score = 7;
const int kLimit = 3;
namespace tuning { float gain = 0.1; }

class Item {
    string name = "key";
    Item@ next;
}

int Twice(int value) {
    int doubled = value * 2; // twice
    return doubled; // twice return
}

class Hero : Script {
    int count = 0;
    Mood mood = Angry;
    Vec2 aim = Vec2(1.5, -2);
    array<int> numbers = {10, 20, 30};
    dictionary bag = {{"gold", 12}, {"a b", "text"}};
    Item item;
    Node@ doomed;
    Health@ doomedHealth;
    Signal<int> Counted;

    void Ready() {
        @item.next = item; // ready
        @doomed = scene.Find("/Doomed");
        @doomedHealth = doomed.Get<Health>();
        doomed.Destroy();
        Counted.Connect(OnCounted);
        Start(Blink, 2); // start
        print("ready é"); // started
    }

    // before update

    void FixedUpdate(float dt) {
        count++; // count
        Health@ health = node.Get<Health>(); int sum = Twice(count); // call
        for (int i = 0; i < 3; i++) { // loop
            sum += i; // body
        }
        for (int j = 0; j < 4; j++) score += j; // short loop
        string label = "n" + sum; // label
        Counted.Emit(count); // emit
        if (input.Pressed("Jump")) print("jump at " + count); // last
    } // end

    void OnCounted(int value) {
        node.Position.X += random.Range(0.0, 1.0); // handler
    }

    void Blink(int times) {
        int waited = 0; // blink
        WaitSteps(times); // wait
        waited++; // woken
        while (true) WaitSteps(waited++);
    }
} // class end
