<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Filter"/></Node>
    <Node Name="Try">
      <Label Text="The gears on the left are filtered, and have mipmaps. Those on the right are not."/>
    </Node>
  </Node>
  <Node Name="Linear" Position="-4.6 -3">
    <Node Position="-1.2 0"><SpriteRenderer Texture="art/gear.png" Size="5.5 5.5"/><Script Class="Spinner" Speed="8"/></Node>
    <Node Position="2.6 -1"><SpriteRenderer Texture="art/gear.png" Size="2 2"/><Script Class="Spinner" Speed="-22"/></Node>
    <Node Position="2.6 1"><SpriteRenderer Texture="art/gear.png" Size="0.9 0.9"/><Script Class="Spinner" Speed="30"/></Node>
  </Node>
  <Node Name="Nearest" Position="4.6 -3">
    <Node Position="1.2 0"><SpriteRenderer Texture="art/gear_nearest.png" Size="5.5 5.5"/><Script Class="Spinner" Speed="8"/></Node>
    <Node Position="-2.6 -1"><SpriteRenderer Texture="art/gear_nearest.png" Size="2 2"/><Script Class="Spinner" Speed="-22"/></Node>
    <Node Position="-2.6 1"><SpriteRenderer Texture="art/gear_nearest.png" Size="0.9 0.9"/><Script Class="Spinner" Speed="30"/></Node>
  </Node>
</Scene>
