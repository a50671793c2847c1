<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Collider2D"/></Node>
    <Node Name="Try">
      <Label Text="Jump up through the shelf, and drop with Down. The sensor lights up, and blocks nothing."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="Shelf" Position="-4 -1.5">
    <Collider2D Size="3 0.2" OneWay="true"/>
    <SpriteRenderer Size="3 0.2" Tint="#b07446"/>
  </Node>
  <Node Name="Sensor" Position="1 -1.5">
    <Collider2D Size="2 3" Sensor="true"/>
    <SpriteRenderer Size="2 3" Tint="#1c4a44"/>
    <Script Class="SensorLamp"/>
  </Node>
  <Node Name="Boulder" Position="6 -0.6">
    <Collider2D Shape="circle" Size="2.4 2.4"/>
    <SpriteRenderer Texture="art/disc.png" Size="2.4 2.4" Tint="#444260"/>
  </Node>
  <Node Prefab="parts/sign.xml" Position="-4 -3.6"><Label Text="one-way"/></Node>
  <Node Prefab="parts/sign.xml" Position="1 -3.6"><Label Text="sensor"/></Node>
  <Node Prefab="parts/sign.xml" Position="6 -3.6"><Label Text="circle"/></Node>
  <Node Prefab="parts/player.xml" Position="-7 -0.81"/>
</Scene>
