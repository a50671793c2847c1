<Prefab Version="1">
  <Node Name="Person" Prefab="prefabs/sign.xml">
    <SpriteRenderer Texture="art/people.png" FrameSize="24 24" Frame="0" Pivot="0.5 0.875"/>
    <Animator Clip="anim/elder.xml"/>
  </Node>
</Prefab>
