[Test] void TheNetworkIsNotAvailableInATest() {
    net.Host();
    net.Host(7777, 2, "secret", "scenes/main.xml");
    net.Start();
    net.Find();
    net.Join("127.0.0.1:7777", "secret");
    net.Leave();
    test.True(!net.Available && net.State == "Offline" && net.Error == "online play is not available here");
    test.True(net.Password == "" && net.Port == 0 && net.Players == 0 && net.Joined == 0);
    test.True(net.Found == 0 && net.FoundAddress(0) == "" && net.FoundJoined(0) == 0 && net.FoundPlayers(0) == 0);
    test.True(net.Ping(0) == 0 && !net.HasLeft(1));
}
