<Prefab Version="1">
  <!-- Once is off, so that the clip, and not the pickup, removes it. -->
  <Node Name="Coin" Prefab="parts/coin.xml">
    <Pickup2D Once="false"/>
    <Animator/>
    <Script Class="RisingCoin"/>
  </Node>
</Prefab>
