<Prefab Version="1">
  <Node Name="Sign">
    <SpriteRenderer Texture="art/things.png" FrameSize="16 16" Frame="12"/>
    <Collider2D Size="3 3" Sensor="true"/>
    <Script Class="Signpost"/>
    <Node Name="Note" Enabled="false">
      <Panel Anchor="bottom" Offset="0 -3" Size="280 20" Texture="menus/panel.png" Border="4"/>
      <Label Literal="true" Align="center" VerticalAlign="center" Font="menus/pixel.ttf" FontSize="8" Color="#f1eee2"/>
    </Node>
  </Node>
</Prefab>
