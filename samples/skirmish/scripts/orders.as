enum Order { Follow, Hold, Charge }

// The standing order for the heroes whom the player is not playing. One button steps through the three.
class Orders : Script {
    [Output] string Caption = "Follow me!";

    Order Current = Order::Follow;

    void FixedUpdate(float dt) {
        if (!input.Pressed("Order") || Leader() is null) return;
        array<string> captions = {"Follow me!", "Hold here!", "Charge!"};
        Current = Order((Current + 1) % 3);
        Caption = captions[Current];
        Shout(Leader(), Caption);
        audio.PlayEvent("Order");
    }
}

// The hero whom the player is playing, or null when all are down.
Node@ Leader() { return scene.Find("Party").Get<PartyControl>().Leader; }
