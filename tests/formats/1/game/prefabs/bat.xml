<Prefab Version="1" Migration="1">
  <Node Name="Flier" Tag="Foe">
    <Health Max="2"/>
    <SpriteRenderer Texture="art/bat.png"/>
    <Animator Controller="anim/bat.xml"/>
    <Node Name="Wing" Position="0.25 0" Enabled="true"/>
  </Node>
</Prefab>
