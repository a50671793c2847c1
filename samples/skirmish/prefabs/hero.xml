<Prefab Version="1">
  <!-- Heroes have a layer of their own, which they pass through, so that nobody blocks the player in a doorway. -->
  <Node Name="Hero" Prefab="prefabs/fighter.xml" Tag="Hero" Groups="party">
    <Collider2D Layer="8" Mask="7"/>
  <Health Team="0" Max="16" InvulnTime="0.2"/>
    <ControlSource/>
    <Script Class="DeathPresentation" FadeTo="0.7" Remove="false"/>
    <Script Class="Hero"/>
    <Script Class="Squadmate"/>
    <Script Class="Revival"/>
    <Node Name="Life"><Bar Color="#7cbc54"/></Node>
    <Node Name="Ring" Position="0 0.4" Enabled="false">
      <SpriteRenderer Texture="art/marks.png" FrameSize="16 16" Frame="1" Order="-1"/>
      <Node Name="Arrow" Position="0 -2">
        <SpriteRenderer Texture="art/marks.png" FrameSize="16 16" Frame="2" Order="11"/>
        <Animator Clip="anim/bob.xml"/>
      </Node>
    </Node>
    <Node Name="Help" Position="0 -1.2" Enabled="false">
      <SpriteRenderer Texture="art/marks.png" FrameSize="16 16" Frame="4" Order="11"/>
      <Animator Clip="anim/bob.xml"/>
      <Bar Offset="0 8" Size="18 3" BindValue="../Revival.Progress" Max="1" Color="#cce27a" Background="#141220" Order="11"/>
    </Node>
    <Node Name="Sights" Enabled="false"><SpriteRenderer Texture="art/marks.png" FrameSize="16 16" Frame="3" Order="12"/></Node>
  </Node>
</Prefab>
