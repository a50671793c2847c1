<Prefab Version="1">
  <Node Name="Brazier" Prefab="prefabs/prop.xml">
    <Animator Clip="anim/brazier.xml"/>
    <Node Name="Glow" Prefab="prefabs/glow.xml" Position="0 -0.6"/>
  </Node>
</Prefab>
