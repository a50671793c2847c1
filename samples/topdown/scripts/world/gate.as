class Gate : Usable {
    [Save] bool Opened;

    void Ready() {
        if (Opened) node.Enabled = false;
    }

    void Use() override {
        if (!bag.Take("key")) {
            TheDialogue().Talk("gate");
            return;
        }
        Opened = true;
        node.Enabled = false;
        scene.Spawn("prefabs/puff.xml", node.WorldPosition);
        audio.PlayEvent("Thud");
    }
}
