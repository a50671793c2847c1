<Scene Version="1">
  <Node Name="Valley">
    <SpriteRenderer Texture="art/title.png"/>
    <Script Class="Music" File="sounds/camp.ogg"/>
  </Node>
  <Node Name="Logo" Position="0 -4.75"><SpriteRenderer Texture="art/logo.png"/></Node>
  <Node Name="Moss" Prefab="prefabs/extra.xml" Position="-13 6.25">
    <SpriteRenderer Texture="art/frog.png"/>
    <Script Class="Extra" Pose="Cheer" Delay="0.1"/>
  </Node>
  <Node Name="Pip" Prefab="prefabs/extra.xml" Position="-10.75 6">
    <SpriteRenderer Texture="art/hare.png"/>
    <Script Class="Extra" Pose="Cheer" Delay="0.2"/>
  </Node>
  <Node Name="Bram" Prefab="prefabs/extra.xml" Position="-8.25 6.125">
    <SpriteRenderer Texture="art/badger.png"/>
    <Script Class="Extra" Pose="Cheer" Delay="0.3"/>
  </Node>
  <Node Name="Rusk" Prefab="prefabs/extra.xml" Position="-5.75 6.5">
    <SpriteRenderer Texture="art/fox.png"/>
    <Script Class="Extra" Pose="Cheer" Delay="0.4"/>
  </Node>
  <Node Name="Words">
    <Label Anchor="center" Offset="0 -10" Font="menus/pixel.ttf" FontSize="8" Color="#f1eee2" Outline="1"
           OutlineColor="#141220" RevealSpeed="30"
           Text="The Rat King has fled over the mountains.&#10;The valley is free, and there are berries for supper."/>
    <Script Class="Ending"/>
  </Node>
  <Node Name="Confetti" Position="0 -9">
    <Particles2D Rate="25" Area="30 0" Direction="90" Spread="40" Speed="4" Spin="300" Lifetime="5" StartSize="0.2"
                 EndSize="0.2" StartColor="#fcd054" EndColor="#dc80ac"/>
  </Node>
  <Node Name="Menu" Prefab="menus/ending.xml"><Panel Anchor="bottom" Offset="0 -50"/></Node>
</Scene>
