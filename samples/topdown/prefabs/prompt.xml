<Prefab Version="1">
  <Node Name="Prompt" Position="0 -1.4" Enabled="false">
    <SpriteRenderer Texture="art/marks.png" FrameSize="12 12" Frame="1" Order="3"/>
  </Node>
</Prefab>
