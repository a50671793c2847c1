<Prefab Version="1">
  <!-- All that a room has besides its map: the camera, the HUD and the menus. -->
  <Node Name="Room">
    <Script Class="Room"/>
    <Node Name="Camera">
      <VirtualCamera2D LimitMin="0 0" Offset="0 -0.5" Background="#141220"/>
      <CameraFollow2D Target="/Level/Hero" Smoothing="0.12"/>
    </Node>
    <Node Name="Hud">
      <Script Class="Hud"/>
      <Node Name="Hearts"><Panel Anchor="topLeft" Offset="5 5" Layout="row" Spacing="0" Padding="0 0"/></Node>
      <Node Name="Coins">
        <Image Anchor="topLeft" Offset="1 13" Texture="art/items.png" FrameSize="16 16"/>
        <Label Anchor="topLeft" Offset="16 16" Text="{Hud.Coins}" Font="menus/pixel.ttf" FontSize="8" Outline="1"/>
      </Node>
      <Node Name="Potions">
        <Image Anchor="topLeft" Offset="32 13" Texture="art/items.png" FrameSize="16 16" Frame="5"/>
        <Label Anchor="topLeft" Offset="48 16" Text="{Hud.Potions}" Font="menus/pixel.ttf" FontSize="8" Outline="1"/>
      </Node>
      <Node Name="Key"><Image Anchor="topLeft" Offset="60 13" Texture="art/items.png" FrameSize="16 16" Frame="6"/></Node>
    </Node>
    <Node Name="Arrival" Unscaled="true">
      <Image Anchor="fill" Tint="#141220" Order="50"/>
      <Animator Clip="anim/arrive.xml"/>
      <Node Name="Name"><Label Anchor="topRight" Offset="-6 5" Font="menus/pixel.ttf" FontSize="8" Color="#fcd054" Outline="1"/></Node>
    </Node>
    <Node Prefab="prefabs/touch.xml"/>
    <Node Name="Pause" Prefab="menus/pause.xml"/>
    <Node Name="Bag">
      <Script Class="BagScreen"/>
      <Node Name="Page" Enabled="false">
        <Panel Anchor="center" Size="200 0" Layout="column" Spacing="0" Padding="6 6" Texture="menus/panel.png" Border="4" Order="60"/>
        <Node Name="Heading" Prefab="menus/heading.xml"><Label Text="Bag"/></Node>
        <Node Name="Rows"><Panel Layout="column" Spacing="0" Padding="0 0"/></Node>
      </Node>
    </Node>
    <Node Name="Dialogue" Enabled="false" Unscaled="true">
      <Panel Anchor="bottom" Offset="0 -6" Size="280 46" Padding="0 0" Texture="menus/panel.png" Border="4" Order="60"/>
      <Script Class="Dialogue"/>
      <Node Name="Who"><Label Anchor="topLeft" Offset="8 6" Font="menus/pixel.ttf" FontSize="8" Color="#fcd054"/></Node>
      <Node Name="Icon"><Image Anchor="right" Offset="-10 0" Texture="art/items.png" FrameSize="16 16"/></Node>
      <Node Name="Text">
        <Label Anchor="topLeft" Offset="8 17" Size="264 24" Markup="true" RevealSpeed="70" Font="menus/pixel.ttf" FontSize="8" Color="#f1eee2"/>
      </Node>
    </Node>
  </Node>
</Prefab>
