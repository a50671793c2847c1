<Prefab Version="1">
  <Node Name="Brute" Prefab="prefabs/rat.xml">
    <Health Max="26"/>
    <Motion2D MaxSpeed="2.4"/>
    <AIMover StopDistance="3"/>
    <RangedWeapon Rate="0.6" Range="6"/>
    <Script Class="Fighter" ShotSound="Scatter"/>
    <Script Class="CoverTactics" Enabled="false"/>
    <Script Class="Scatter" Pairs="2" Degrees="13"/>
    <Node Name="Body">
      <SpriteRenderer Texture="art/brute.png"/>
      <Node Name="Weapon"><SpriteRenderer Frame="5"/></Node>
    </Node>
  </Node>
</Prefab>
