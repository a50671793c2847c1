<Scene Version="1">
  <Node Name="Sky"><SpriteRenderer Texture="art/ferry_sky.png"/></Node>
  <Node Name="Heading"><Label Anchor="top" Offset="0 12" Text="Who is playing?" FontSize="16" Color="#fcd054" Outline="1" OutlineColor="#141220" Order="1"/></Node>
  <Node Name="Seats">
    <Panel Anchor="top" Offset="0 40" Layout="row" Spacing="8" Order="1"/>
    <Script Class="Couch"/>
    <Node Name="Seat0" Prefab="prefabs/seat.xml"><Script Class="Seat" Player="0"/></Node>
    <Node Name="Seat1" Prefab="prefabs/seat.xml"><Script Class="Seat" Player="1"/></Node>
    <Node Name="Seat2" Prefab="prefabs/seat.xml"><Script Class="Seat" Player="2"/></Node>
    <Node Name="Seat3" Prefab="prefabs/seat.xml"><Script Class="Seat" Player="3"/></Node>
  </Node>
  <Node Name="Help">
    <Panel Anchor="bottom" Offset="0 -22" Padding="10 7" Texture="menus/panel.png" Border="4" Order="1"/>
    <Label FontSize="8" Color="#f1eee2" Align="center" LineHeight="1.4"
           Text="Knock the others off the stage. The more they are hurt, the further they fly.&#10;Hold Punch for a haymaker, and aim it up or down. Jump again to flap.&#10;Dash through danger. Crates hold treats, and kegs go bang."/>
  </Node>
  <Node Name="Join" Prefab="menus/touch_button.xml"><TouchButton Action="Jump" Text="Join" Offset="-8 -8" Size="44 44"/></Node>
  <Node Name="Controls" Prefab="menus/controls.xml"/>
</Scene>
