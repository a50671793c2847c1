<Prefab Version="1">
  <Node Name="Chest" Prefab="prefabs/prop.xml">
    <Script Class="Chest"/>
    <Node Name="Prompt" Prefab="prefabs/prompt.xml"/>
  </Node>
</Prefab>
