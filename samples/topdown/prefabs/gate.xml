<Prefab Version="1">
  <Node Name="Gate" Prefab="prefabs/bars.xml">
    <Script Class="Gate"/>
    <Node Name="Prompt" Prefab="prefabs/prompt.xml"/>
  </Node>
</Prefab>
