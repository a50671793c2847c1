<Prefab Version="1">
  <Node Name="Flame">
    <SpriteRenderer Texture="art/items.png" FrameSize="16 16" Frame="10" Pivot="0.5 0.9" YSort="true"/>
    <Animator Clip="anim/flame.xml"/>
    <Pickup2D Tag="Player"/>
    <Script Class="Hearthflame"/>
    <Node Name="Glow" Prefab="prefabs/glow.xml" Position="0 -0.4"/>
  </Node>
</Prefab>
