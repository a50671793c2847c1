<Prefab Version="1">
  <!-- What both squads share. Layer 1 is cover, 2 is water and 4 is raiders: shots and sight cross water. -->
  <Node Name="Fighter">
    <RigidBody2D Type="kinematic"/>
    <Collider2D Shape="circle" Size="0.7 0.7" Layer="4"/>
    <Motion2D Mode="topDown" MaxSpeed="4.5" Acceleration="50" Deceleration="50"/>
    <Health Max="10"/>
    <Hurtbox2D Shape="circle" Size="0.9 0.9"/>
    <AIMover SightMask="1" StopDistance="5" SightRange="10" CoverRange="6"/>
    <RangedWeapon Projectile="prefabs/shots/pebble.xml" SightMask="1" Targeting="mover" Range="8" Spread="8"/>
    <Script Class="Fighter"/>
    <Script Class="CoverTactics" Threshold="0.45" HoldTime="3"/>
    <!-- The sheet has its own frames for falling, so the sprite is not turned. -->
    <Script Class="DeathPresentation" Sprite="Body" FallAngle="0" FallTime="0.6" FadeTime="0.8"/>
    <Script Class="Recovery"/>
    <Node Name="Shadow" Position="0 0.4"><SpriteRenderer Texture="art/marks.png" FrameSize="16 16" Order="-2"/></Node>
    <Node Name="Body" Position="0 0.4">
      <SpriteRenderer FrameSize="32 32" Pivot="0.5 0.875" YSort="true"/>
      <Animator Controller="anim/fighter.xml"/>
      <Node Name="Weapon" Position="0 -0.3">
        <SpriteRenderer Texture="art/weapons.png" FrameSize="16 12" Pivot="0.05 0.45" YSort="true"/>
      </Node>
    </Node>
    <Node Name="Life">
      <Bar Offset="0 -20" Size="14 2" BindValue="Health.Hp" BindMax="Health.Max" Color="#d03e42" Background="#141220"
           Order="10" Visible="false"/>
    </Node>
    <Node Name="Shield" Position="0.75 -1.2" Enabled="false">
      <SpriteRenderer Texture="art/marks.png" FrameSize="16 16" Frame="5" Order="10"/>
    </Node>
  </Node>
</Prefab>
