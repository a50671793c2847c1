<Scene Version="1">
  <Node Name="Floor" Position="0 0.5">
    <Collider2D Size="40 1"/>
    <SpriteRenderer Size="40 1" Tint="#566c86"/>
  </Node>
  <Node Name="Shelf" Position="6 -1.7">
    <Collider2D Size="5 0.2" OneWay="true"/>
    <SpriteRenderer Size="5 0.2" Tint="#566c86"/>
  </Node>
  <Node Name="Player" Prefab="tests/walker.xml" Position="0 -0.81">
    <Script Class="PlatformerPlayer"/>
    <Script Class="Stomp"/>
    <Script Class="ComboAttack"/>
    <Node Name="Feet" Position="0 0.9"><Hitbox2D Size="0.7 0.3" Active="false"/></Node>
    <Node Name="Sword" Position="1 0"><Hitbox2D Active="false"/></Node>
  </Node>
  <Node Name="Dummy" Prefab="tests/walker.xml" Position="-6 -0.81">
    <Health Team="1"/>
    <SpriteRenderer Tint="#d03e42"/>
  </Node>
</Scene>
