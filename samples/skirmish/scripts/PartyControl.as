// Lets the player take turns with the members of a party, and hands over when one dies.
// Actions: NextMember PreviousMember Move MoveY Jump
//
// Put it on a node of its own. Each member needs a ControlSource and Groups="party".
class PartyControl : Script {
    [Export] string Group = "party";
    [Export] Node@ Camera;  // A node with a CameraFollow2D, which will follow the leader.

    [Output] string LeaderName;
    Node@ Leader;  // The member that the player drives, or null when all have fallen.
    Signal<Node@> LeaderChanged;

    private int place = 0;  // Where the leader was in the party, in case its node is destroyed.

    void Ready() {
        // Start with the member whose Driver is already "player", or else with the first.
        foreach (auto each : scene.FindInGroup(Group)) {
            if (CanLead(each) && each.Get<ControlSource>().Driver == Driver::Player) {
                Possess(each);
                return;
            }
        }
        Cycle(1);
    }

    void FixedUpdate(float dt) {
        if (!CanLead(Leader) || LeaderPressed("NextMember")) Cycle(1);
        else if (LeaderPressed("PreviousMember")) Cycle(-1);
    }

    // Goes on to the next member that can lead: forward for 1, back for -1.
    void Cycle(int direction) {
        array<Node@>@ party = scene.FindInGroup(Group);
        int count = party.length();
        int from = party.findByRef(Leader);
        if (from < 0) from = place - direction;
        for (int i = 1; i <= count; i++) {
            if (Possess(party[(from + i * direction + count) % count])) return;
        }
        SetLeader(null);
    }

    // Gives the player this member, and the others to their AI. False if it cannot lead.
    bool Possess(Node@ member) {
        if (!CanLead(member)) return false;
        foreach (auto each, auto i : scene.FindInGroup(Group)) {
            if (each is member) place = i;
            else Release(each);
        }
        member.Get<ControlSource>().SetDriver(Driver::Player);
        SetLeader(member);
        return true;
    }

    bool CanLead(Node@ member) {
        if (member is null || !member.Valid || !member.Active || !member.IsInGroup(Group)) return false;
        Health@ health = member.Get<Health>();
        return member.Has<ControlSource>() && (health is null || !health.Dead);
    }

    private bool LeaderPressed(const string &in action) {
        int player = Leader.Get<ControlSource>().Player;
        return player < 0 ? input.Pressed(action) : input.Player(player).Pressed(action);
    }

    private void Release(Node@ member) {
        if (member is null || !member.Valid) return;
        ControlSource@ control = member.Get<ControlSource>();
        if (control !is null && control.Driver == Driver::Player) control.SetDriver(Driver::AI);
    }

    private void SetLeader(Node@ member) {
        if (member is Leader) return;
        Release(Leader);  // It may have left the group.
        @Leader = member;
        LeaderName = member is null ? "" : member.Name;
        if (member !is null && Camera !is null && Camera.Valid) @Camera.Get<CameraFollow2D>().Target = member;
        LeaderChanged.Emit(member);
    }
}
