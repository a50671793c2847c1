<Prefab Version="1">
  <Node Name="Berry">
    <Pickup2D Tag="Hero"/>
    <SpriteRenderer Texture="art/marks.png" FrameSize="16 16" Frame="6" YSort="true"/>
    <Animator Clip="anim/bob.xml"/>
    <Script Class="Berry"/>
  </Node>
</Prefab>
