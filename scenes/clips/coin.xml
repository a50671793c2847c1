<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="A coin's clip"/></Node>
    <Node Name="Try">
      <Label Text="Touch a coin. One clip raises it, fades it, plays its sound and removes it."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="First" Prefab="parts/rising_coin.xml" Position="-2 -0.8"/>
  <Node Name="Second" Prefab="parts/rising_coin.xml" Position="1 -0.8"/>
  <Node Name="Third" Prefab="parts/rising_coin.xml" Position="4 -2.8"/>
  <Node Prefab="parts/player.xml" Position="-6 -0.81"/>
</Scene>
