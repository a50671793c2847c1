<Prefab Version="1">
  <Node Name="Door">
    <SpriteRenderer Texture="art/door.png" Pivot="0.5 1" Order="1"/>
    <Script Class="Door"/>
    <Node Name="Hint" Position="0 -3" Enabled="false">
      <Label Literal="true" Font="menus/pixel.ttf" FontSize="8" Color="#f1eee2" Outline="1" OutlineColor="#141220" Order="5"/>
    </Node>
  </Node>
</Prefab>
