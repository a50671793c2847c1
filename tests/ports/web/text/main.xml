<Scene Version="1">
  <Node Name="Page">
    <Panel Anchor="topLeft" Offset="8 8" Size="200 0" Layout="column" Align="left"/>
    <Node><Label Text="Welcome"/></Node>
    <Node><Label Size="200 0" Translate="false" Text="مرحبا بالعالم، هذا نص طويل يلتف 123 على سطرين"/></Node>
    <Node><Label Markup="true" Translate="false" Text="[b]Bold[/b] [i]slanted[/i] [color=#ff8040][action=Jump][/color]"/></Node>
    <Node><Label FontSize="28" Outline="3" OutlineColor="#c02040" Tint="#ffffff80" Translate="false" Text="Fading"/></Node>
    <Node Name="Name">
      <TextField Size="200 0"/>
      <Script Class="Witness"/>
    </Node>
  </Node>
  <Node>
    <Panel Anchor="topRight" Offset="-8 40" Size="90 70" Scroll="vertical" ScrollOffset="0 9" Background="#304060"/>
    <Label Translate="false" Text="A text that is longer than its panel, which clips it and scrolls."/>
  </Node>
</Scene>
