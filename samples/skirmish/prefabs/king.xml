<Prefab Version="1">
  <Node Name="King" Prefab="prefabs/rat.xml">
    <Health Max="110"/>
    <Hurtbox2D Size="1.5 1.5" Offset="0 -0.3"/>
    <Motion2D MaxSpeed="2"/>
    <RangedWeapon Projectile="prefabs/shots/orb.xml" Rate="0.8" Range="9"/>
    <Script Class="Fighter" ShotSound="Bubble"/>
    <Script Class="CoverTactics" Enabled="false"/>
    <Script Class="Recovery" Enabled="false"/>
    <Script Class="Scatter" Pairs="1" Degrees="18"/>
    <Script Class="King"/>
    <Node Name="Body" Scale="1.5 1.5">
      <SpriteRenderer Texture="art/king.png"/>
      <Node Name="Weapon"><SpriteRenderer Frame="7"/></Node>
    </Node>
    <Node Name="Crown" Position="0 -1"/>
    <Node Name="Life"><Bar Offset="0 -36" Size="32 3"/></Node>
  </Node>
</Prefab>
