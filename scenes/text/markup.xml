<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Markup"/></Node>
    <Node Name="Try">
      <Label Text="Tags give colour, bold, pictures, motion and the button of an action. X reveals the speech again. The name is a bound value, so its tags stay text."/>
    </Node>
  </Node>
  <Node Name="Page">
    <Panel Anchor="top" Offset="0 84" Size="440 0" Layout="column" Align="left" Spacing="10" Padding="12 12" Background="#1c1a2b"/>
    <Theme FontSize="14" Color="#f1eee2"/>
    <Script Class="Speaker" Name="[b]Wren[/b]"/>
    <Node Name="Styles">
      <Label Markup="true" Text="[b]Bold[/b], [i]slanted[/i], [color=#fcd054]golden[/color], [wave]waving[/wave] and [shake]shaking[/shake]."/>
    </Node>
    <Node Name="Speech">
      <Label Size="416 0" Markup="true" RevealSpeed="30"
             Text="Mind the [img=art/spike.png] spikes, {Speaker.Name}. Press [color=#b8e4f0][action=Jump][/color] to leap over them, and you may yet find the [wave][color=#fcd054]treasure[/color][/wave]."/>
    </Node>
    <Node Name="Fading"><Label Text="An outline fades as one" FontSize="26" Color="#fcd054" Outline="2" OutlineColor="#802442"/></Node>
  </Node>
</Scene>
