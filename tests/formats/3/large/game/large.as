// Prints a saved game that is long enough for Peek to read only a part of it. With no save, it writes one.
[Save] int level;
[Save] array<uint8> explored;
[Save] array<int8> heights;

class Main : Script {
    void Ready() {
        if (level != 0) print(format("{} {} {} {}", save.Peek("slot", "level"), explored.length(), explored[300], heights[200]));
        else if (!save.Read("slot")) Play();
    }

    void Play() {
        level = 7;
        for (int i = 0; i < 2500; i++) {
            explored.insertLast(uint8(i));
            heights.insertLast(int8(i));
        }
        save.Write("slot");
    }
}
