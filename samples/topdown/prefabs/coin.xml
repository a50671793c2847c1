<Prefab Version="1">
  <Node Name="Coin">
    <SpriteRenderer Texture="art/items.png" FrameSize="16 16" Pivot="0.5 0.75" YSort="true"/>
    <Animator Clip="anim/coin.xml"/>
    <Pickup2D Tag="Player" Size="0.5 0.5"/>
    <Script Class="Coin"/>
  </Node>
</Prefab>
