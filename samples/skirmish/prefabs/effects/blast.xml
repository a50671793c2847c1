<Prefab Version="1">
  <!-- It has no team, so it hurts everyone. -->
  <Node Name="Blast">
    <Hitbox2D Active="false" Shape="circle" Size="4.6 4.6" Damage="9" Knockback="12 0" KnockbackFromCenter="true"
              FriendlyFire="true"/>
    <SpriteRenderer Texture="art/blast.png" FrameSize="80 80" Order="8"/>
    <Animator Clip="anim/blast.xml"/>
  </Node>
</Prefab>
