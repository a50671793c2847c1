<Prefab Version="1">
  <!-- Cover that can be shot away. Team -1 is nobody's enemy, so no one aims at it. -->
  <Node Name="Crate">
    <Collider2D Size="0.95 0.95"/>
    <Health Team="-1" Max="10"/>
    <Hurtbox2D/>
    <SpriteRenderer Texture="art/props.png" FrameSize="20 22" Pivot="0.5 0.5" YSort="true" SortOffset="0.5"/>
    <Script Class="Breakable" Remains="prefabs/effects/splinters.xml"/>
  </Node>
</Prefab>
