<Scene Version="1">
  <Node Name="Main"><Script Class="Posts" Prefab="prefabs/scripted_post.xml"/></Node>
</Scene>
