<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="ContactProbe2D"/></Node>
    <Node Name="Try">
      <Label Text="Walk into the walls and under the roof, and jump. Each side lights up while it touches."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="Roof" Prefab="parts/block.xml" Position="0 -3" Scale="4 0.6"/>
  <Node Name="Wall" Prefab="parts/block.xml" Position="4 -0.75" Scale="1 1.5"/>
  <Node Prefab="parts/player.xml" Position="-5 -0.81">
    <Collider2D Shape="box"/>
    <ContactProbe2D RayOffset="0.05"/>
    <!-- A probe's sides do not mirror, so neither may their lamps. -->
    <Script Class="Walker" Turns="false"/>
    <Script Class="SideLamps"/>
    <Node Name="Up" Position="0 -0.74"><SpriteRenderer Size="0.8 0.12" Tint="#fcd054" Order="4"/></Node>
    <Node Name="Down" Position="0 0.74"><SpriteRenderer Size="0.8 0.12" Tint="#fcd054" Order="4"/></Node>
    <Node Name="Left" Position="-0.34 0"><SpriteRenderer Size="0.12 1.6" Tint="#fcd054" Order="4"/></Node>
    <Node Name="Right" Position="0.34 0"><SpriteRenderer Size="0.12 1.6" Tint="#fcd054" Order="4"/></Node>
  </Node>
</Scene>
