<Prefab Version="1">
  <Node Name="Extra" Scale="2 2">
    <SpriteRenderer FrameSize="32 32" Pivot="0.5 0.875"/>
    <Animator Controller="anim/fighter.xml"/>
    <Script Class="Extra"/>
  </Node>
</Prefab>
