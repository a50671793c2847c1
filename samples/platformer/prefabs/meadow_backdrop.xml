<Prefab Version="1">
  <Node Name="Backdrop">
    <Node Name="Sky" Position="0 -5.625">
      <Parallax Factor="0 0" Repeat="20 0"/>
      <SpriteRenderer Texture="art/meadow_sky.png" Pivot="0.5 0" Order="-20"/>
    </Node>
    <Node Name="Clouds" Position="0 -5.4">
      <Parallax Factor="0.06 0.02" Repeat="20 0"/>
      <SpriteRenderer Texture="art/meadow_clouds.png" Pivot="0.5 0" Order="-19"/>
    </Node>
    <Node Name="Far" Position="0 -5.2">
      <Parallax Factor="0.12 0.04" Repeat="20 0"/>
      <SpriteRenderer Texture="art/meadow_far.png" Pivot="0.5 0" Order="-18"/>
    </Node>
    <Node Name="Near" Position="0 -4.8">
      <Parallax Factor="0.3 0.12" Repeat="20 0"/>
      <SpriteRenderer Texture="art/meadow_near.png" Pivot="0.5 0" Order="-17"/>
    </Node>
  </Node>
</Prefab>
