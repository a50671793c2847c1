class Troll : Script {
    void Ready() {
        node.Get<Regeneration>().Rest(1);
        node.Get<Regeneration>().Recovered.Connect(OnRecovered);
    }

    void OnRecovered() { print("Recovered after " + round(time.Now) + " seconds"); }
}
