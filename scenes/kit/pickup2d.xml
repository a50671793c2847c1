<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Pickup2D"/></Node>
    <Node Name="Try">
      <Label Text="Collect the five coins, and watch the counter."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Prefab="parts/coin.xml" Position="-4 -0.8"/>
  <Node Prefab="parts/coin.xml" Position="-2 -0.8"/>
  <Node Prefab="parts/coin.xml" Position="0 -0.8"/>
  <Node Prefab="parts/coin.xml" Position="2 -0.8"/>
  <Node Prefab="parts/coin.xml" Position="4 -3"/>
  <Node Name="Counter" Position="0 -5">
    <Script Class="CoinCounter"/>
    <Label FontSize="16" Color="#f1eee2" Text="Coins: {CoinCounter.Coins}"/>
  </Node>
  <Node Prefab="parts/player.xml" Position="-7 -0.81"/>
</Scene>
