<Scene Version="1">
  <Node Name="Valley">
    <SpriteRenderer Texture="art/title.png"/>
    <Script Class="Music" File="sounds/camp.ogg"/>
  </Node>
  <Node Name="Logo" Position="0 -4.75"><SpriteRenderer Texture="art/logo.png"/></Node>
  <Node Name="Moss" Prefab="prefabs/extra.xml" Position="-13 6.25">
    <SpriteRenderer Texture="art/frog.png"/>
  </Node>
  <Node Name="Pip" Prefab="prefabs/extra.xml" Position="-10.75 6">
    <SpriteRenderer Texture="art/hare.png"/>
  </Node>
  <Node Name="Bram" Prefab="prefabs/extra.xml" Position="-8.25 6.125">
    <SpriteRenderer Texture="art/badger.png"/>
  </Node>
  <Node Name="Rusk" Prefab="prefabs/extra.xml" Position="-5.75 6.5">
    <SpriteRenderer Texture="art/fox.png"/>
  </Node>
  <Node Name="Title" Prefab="menus/title.xml">
    <Script Class="TitleMenu" FirstScene="scenes/meadow.xml"/>
    <Node Name="Main"><Panel Offset="0 -50"/></Node>
  </Node>
</Scene>
