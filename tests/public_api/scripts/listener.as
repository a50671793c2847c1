class Listener : Script {
    int heard = 0;

    void Hear() { heard++; }
    void HearTwice() { heard += 2; }
}
