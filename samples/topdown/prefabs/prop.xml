<Prefab Version="1">
  <!-- Something solid that stands on the floor. Other prefabs pick its frame. -->
  <Node Name="Prop">
    <SpriteRenderer Texture="art/props.png" FrameSize="24 32" Pivot="0.5 0.8125" YSort="true"/>
    <Collider2D Shape="circle" Size="0.8 0.8" Offset="0 -0.1"/>
  </Node>
</Prefab>
