<Prefab Version="1">
  <Node Name="Party">
    <Script Class="PartyControl" Camera="/Battle/Camera"/>
    <Script Class="Orders"/>
    <Node Name="Rusk" Prefab="prefabs/hero.xml">
      <RangedWeapon Projectile="prefabs/shots/bullet.xml" Range="8" Spread="7"/>
      <Script Class="Fighter" ShotSound="Rifle"/>
      <Script Class="Hero" Rate="4"/>
      <Script Class="Squadmate" Place="0 -1.5"/>
      <Node Name="Body"><SpriteRenderer Texture="art/fox.png"/></Node>
    </Node>
    <Node Name="Bram" Prefab="prefabs/hero.xml" Position="-1.5 -1.5">
      <Health Max="26"/>
      <Motion2D MaxSpeed="4"/>
      <AIMover StopDistance="3"/>
      <RangedWeapon Projectile="prefabs/shots/pellet.xml" Range="5"/>
      <Script Class="Fighter" ShotSound="Scatter"/>
      <Script Class="Hero" Rate="1.3"/>
      <Script Class="Squadmate" Place="-1.2 -1.2"/>
      <Script Class="Scatter" Pairs="2"/>
      <Node Name="Body">
        <SpriteRenderer Texture="art/badger.png"/>
        <Node Name="Weapon"><SpriteRenderer Frame="1"/></Node>
      </Node>
    </Node>
    <Node Name="Pip" Prefab="prefabs/hero.xml" Position="-3 0">
      <Health Max="12"/>
      <Motion2D MaxSpeed="5.2"/>
      <AIMover StopDistance="8"/>
      <RangedWeapon Projectile="prefabs/shots/arrow.xml" Range="11" Spread="2"/>
      <Script Class="Fighter" ShotSound="Bow"/>
      <Script Class="Hero" Rate="1"/>
      <Script Class="Squadmate" Place="-2.2 0"/>
      <Node Name="Body">
        <SpriteRenderer Texture="art/hare.png"/>
        <Node Name="Weapon"><SpriteRenderer Frame="2"/></Node>
      </Node>
    </Node>
    <Node Name="Moss" Prefab="prefabs/hero.xml" Position="-1.5 1.5">
      <RangedWeapon Projectile="prefabs/shots/bubble.xml" Range="7" Spread="12"/>
      <Script Class="Fighter" ShotSound="Bubble"/>
      <Script Class="Hero" Rate="2.6"/>
      <Script Class="Squadmate" Place="-1.2 1.2" Medic="true"/>
      <Node Name="Body">
        <SpriteRenderer Texture="art/frog.png"/>
        <Node Name="Weapon"><SpriteRenderer Frame="3"/></Node>
      </Node>
    </Node>
  </Node>
</Prefab>
