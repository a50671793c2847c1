<Prefab Version="1">
  <Node Name="Backdrop">
    <Node Name="Sky" Position="0 -5.625">
      <Parallax Factor="0 0" Repeat="20 0"/>
      <SpriteRenderer Texture="art/cave_sky.png" Pivot="0.5 0" Order="-20"/>
    </Node>
    <Node Name="Far" Position="0 -5.625">
      <Parallax Factor="0.15 0.02" Repeat="20 0"/>
      <SpriteRenderer Texture="art/cave_far.png" Pivot="0.5 0" Order="-18"/>
    </Node>
    <Node Name="Near" Position="0 -5.625">
      <Parallax Factor="0.35 0.05" Repeat="20 0"/>
      <SpriteRenderer Texture="art/cave_near.png" Pivot="0.5 0" Order="-17"/>
    </Node>
  </Node>
</Prefab>
