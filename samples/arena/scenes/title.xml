<Scene Version="1">
  <Node Name="Sky"><SpriteRenderer Texture="art/isle_sky.png" Order="-20"/></Node>
  <Node Name="Isle" Position="0 6.75"><SpriteRenderer Texture="art/isle_ground.png" Order="-5"/></Node>
  <Node Name="Logo" Position="0 -5"><SpriteRenderer Texture="art/logo.png"/></Node>
  <Node Name="Robin" Prefab="prefabs/perched.xml" Position="-7 5">
    <SpriteRenderer Texture="art/robin.png"/>
  </Node>
  <Node Name="Jay" Prefab="prefabs/perched.xml" Position="7 5">
    <SpriteRenderer Texture="art/jay.png" FlipX="true"/>
  </Node>
  <Node Name="Finch" Prefab="prefabs/perched.xml" Position="-5 5">
    <SpriteRenderer Texture="art/finch.png"/>
  </Node>
  <Node Name="Parrot" Prefab="prefabs/perched.xml" Position="5 5">
    <SpriteRenderer Texture="art/parrot.png" FlipX="true"/>
  </Node>
  <Node Name="Title">
    <Script Class="TitleMenu"/>
    <Node Name="Main" Prefab="menus/page.xml">
      <Panel Size="112 0" Offset="0 18"/>
      <Node Name="Play" Prefab="menus/button.xml"><Button Text="Play"/></Node>
      <Node Name="Birds" Prefab="menus/button.xml"><Button Text="Birds"/></Node>
      <Node Name="Skill" Prefab="menus/button.xml"><Button Text="Bots"/></Node>
      <Node Name="Wins" Prefab="menus/button.xml"><Button Text="Rounds"/></Node>
      <Node Name="Online" Prefab="menus/button.xml"><Button Text="Play online"/></Node>
      <Node Name="Options" Prefab="menus/button.xml"><Button Text="Options"/></Node>
      <Node Name="Quit" Prefab="menus/button.xml"><Button Text="Quit"/></Node>
    </Node>
    <Node Name="Options" Prefab="menus/options.xml"/>
  </Node>
</Scene>
