<Prefab Version="1">
  <Node Name="Tree" Prefab="prefabs/prop.xml">
    <SpriteRenderer Texture="art/tree.png" FrameSize="48 52" Pivot="0.5 0.885"/>
  </Node>
</Prefab>
