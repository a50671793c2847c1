<Prefab Version="1">
  <Node Name="Thornback" Prefab="prefabs/beetle.xml" Groups="thorny">
    <SpriteRenderer Frame="4"/>
    <Animator Clip="anim/thornback.xml"/>
    <Motion2D MaxSpeed="2.2"/>
  </Node>
</Prefab>
