<Prefab Version="1">
  <Node Name="Tour" Position="0 -3.6">
    <VirtualCamera2D Background="#29263d"/>
    <Script Class="Tour"/>
    <Label Anchor="bottom" Offset="0 -6" FontSize="9" Color="#a6adc0"
           Text="Arrows: move     Space: jump     N: next     B: back     R: reset     Esc: contents     Backspace: rewind"/>
  </Node>
</Prefab>
