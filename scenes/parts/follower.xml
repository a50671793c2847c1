<Prefab Version="1">
  <Node Name="Follower" Tag="Follower">
    <!-- It meets the walls, and leaves the other followers to Separation2D. -->
    <Collider2D Shape="circle" Size="0.4 0.4" Layer="2" Mask="1"/>
    <Motion2D Mode="topDown" MaxSpeed="2"/>
    <Separation2D Radius="0.2"/>
    <SpriteRenderer Texture="art/disc.png" Size="0.4 0.4" Tint="#7cbc54"/>
  </Node>
</Prefab>
