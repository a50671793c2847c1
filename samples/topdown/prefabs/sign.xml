<Prefab Version="1">
  <Node Name="Sign" Prefab="prefabs/prop.xml">
    <SpriteRenderer Frame="4"/>
    <Script Class="Talker"/>
    <Node Name="Prompt" Prefab="prefabs/prompt.xml"/>
  </Node>
</Prefab>
