// Goes back to the title when the lobby is closed.
class LobbyExit : Script {
    void Ready() { scene.Find("/Lobby").Get<Lobby>().Closed.Connect(function() { scene.Load("scenes/title.xml", true); }); }
}
