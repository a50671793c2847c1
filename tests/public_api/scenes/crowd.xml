<Scene Version="1">
  <Node Name="Light">
    <Separation2D Radius="0.5" Offset="0 0" Weight="1" Strength="1" Layer="1" Mask="3" WallMask="1"/>
  </Node>
  <Node Name="Heavy" Position="0.6 0">
    <Separation2D Weight="3" Layer="2"/>
    <Collider2D Size="0.2 0.2"/>
  </Node>
</Scene>
