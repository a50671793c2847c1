<Scene Version="1">
  <Node Name="Sky"><SpriteRenderer Texture="art/ferry_sky.png" Order="-20"/></Node>
  <Node Name="Barge" Position="0 3.75"><SpriteRenderer Texture="art/ferry_ground.png" Order="-5"/></Node>
  <Node Name="Champion" Prefab="prefabs/perched.xml" Position="0 2" Scale="3 3"><Script Class="Perched" Cheers="true"/></Node>
  <Node Name="Confetti" Position="0 -9">
    <Particles2D Texture="art/feather.png" Rate="16" Area="30 0" Direction="90" Spread="40" Speed="4.5" Lifetime="4" Spin="200"
                 StartSize="0.5" EndSize="0.5" StartColor="#f1eee2" EndColor="#fcd05400"/>
  </Node>
  <Node Name="Banner"><Label Anchor="top" Offset="0 18" FontSize="32" Outline="2" OutlineColor="#141220" Order="30"/></Node>
  <Node Name="Ending">
    <Script Class="Ending"/>
    <Node Name="Main" Prefab="menus/page.xml" Enabled="false">
      <Panel Anchor="bottom" Offset="0 -14"/>
      <Node Name="Again" Prefab="menus/button.xml"><Button Text="Rematch"/></Node>
      <Node Name="Title" Prefab="menus/button.xml"><Button Text="Back to title"/></Node>
    </Node>
  </Node>
</Scene>
