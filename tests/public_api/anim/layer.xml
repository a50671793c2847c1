<Clip Version="1" Migration="1">
  <Frames Sheet="art/layers.json" Layer="Front"/>
</Clip>
