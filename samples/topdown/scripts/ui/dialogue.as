Dialogue@ TheDialogue() { return scene.Find("Room/Dialogue").Get<Dialogue>(); }

// The box at the bottom of the screen. It speaks data/dialogue.json, which can be edited while the game runs.
class Dialogue : Script {
    Task reading;

    void Talk(const string &in topic) {
        foreach (auto speech : data.Load("data/dialogue.json")[topic]) {
            if (!Fits(speech, topic)) continue;
            Speak(speech, topic);
            return;
        }
    }

    bool Fits(Data@ speech, const string &in topic) {
        if (speech.Has("needs") && bag.Count(speech["needs"].Text) == 0) return false;
        if (speech.Has("price") && bag.Count("coin") < speech["price"].Int) return false;
        return !speech.Has("once") || !heard.contains(topic);
    }

    void Speak(Data@ speech, const string &in topic) {
        if (speech.Has("once")) heard.insertLast(topic);
        if (speech.Has("price")) bag.Take("coin", speech["price"].Int);
        if (speech.Has("gives")) TheHero().Get<Hero>().Receive(speech["gives"].Text);
        array<string> said;
        foreach (auto line : speech["lines"]) said.insertLast(line.Text);
        Say(speech["who"].Text, said);
    }

    void Say(const string &in who, const array<string> &in said, int icon = -1) {
        node.Find("Who").Get<Label>().BindText(who);
        node.Find("Icon").Enabled = icon >= 0;
        node.Find("Icon").Get<Image>().Frame = icon >= 0 ? icon : 0;
        reading.Stop();
        reading = Start(Read, said);
    }

    void Read(array<string> lines) {
        ShowOverGame(node, true);
        for (uint i = 0; i < lines.length(); i++) ShowLine(lines[i]);
        ShowOverGame(node, false);
    }

    // A press shows the rest of a line that is still appearing, and otherwise ends it.
    void ShowLine(const string &in line) {
        Text().BindText(line); // which translates it, and reads its tags and bindings
        Text().RestartReveal();
        audio.PlayEvent("Talk");
        WaitForPress();
        if (!Text().Revealing) return;
        Text().FinishReveal();
        WaitForPress();
    }

    void WaitForPress() {
        WaitFrame();
        WaitUntil(input.Pressed("Use") || input.Pressed("Attack"));
    }

    Label@ Text() { return node.Find("Text").Get<Label>(); }
}

// Opens or closes a box that stops the game. The pause menu and the touch controls stand aside meanwhile.
void ShowOverGame(Node@ box, bool open) {
    box.Enabled = open;
    time.Paused = open;
    scene.Find("Room/Pause").Enabled = !open;
    scene.Find("Room/Touch").Enabled = !open;
}
