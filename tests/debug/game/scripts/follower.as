class Follower : Script {
    int seen = 0;

    void FixedUpdate(float dt) {
        seen++; // follow
    }
}
