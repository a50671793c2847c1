<Scene Version="1">
  <Node Name="Picture">
    <Light2D Color="#ff0000" Intensity="0.5" Radius="0.5" Falloff="0.5" Offset="1 1" Angle="0.5" Feather="0.5"
        Texture="art/disc.png" Flicker="0.5" Height="0.5" Shadows="true" Softness="0.5" Penetration="0.5"
        Visible="true"/>
    <AmbientLight Color="#ff0000"/>
    <Occluder2D Size="1 1" Round="true" Offset="1 1" Points="0 0, 1 0, 1 1" Closed="true" Visible="true"/>
    <PostEffect Shader="art/plain.frag" OverHud="true" Order="2" Height="2" Visible="true"/>
    <VirtualCamera2D MinOrder="2" MaxOrder="2"/>
    <Viewport2D Position="1 1" Size="1 1" Texture="@map" TextureSize="1 1" Order="2" Lit="true" Shakes="true"/>
    <Line2D Points="0 0, 1 0, 1 1" Width="0.5" Taper="0.5" Color="#ff0000" EndTint="#ff0000" Closed="true"
        Round="true" Tiled="true" Texture="art/disc.png" Visible="true" Smooth="true" Order="2" Blend="add"
        Lit="true" Shader="art/plain.frag"/>
    <Polygon2D Points="0 0, 1 0, 1 1" Color="#ff0000" TextureSize="1 1" TextureOffset="1 1" Texture="art/disc.png"
        Visible="true" Smooth="true" Order="2" Blend="add" Lit="true" Shader="art/plain.frag"/>
    <Trail2D Emitting="true" Lifetime="0.5" StartWidth="0.5" EndWidth="0.5" StartColor="#ff0000" EndColor="#ff0000"
        Offset="1 1" Texture="art/disc.png" Visible="true" Smooth="true" Order="2" Blend="add" Lit="true"
        Shader="art/plain.frag"/>
    <SpriteRenderer Flash="0.5" FlashColor="#ff0000" Lit="true" NormalMap="art/disc.png"/>
    <Particles2D Lit="true"/>
    <TileMap Lit="true" Shadows="true"/>
    <Uniform Texture="art/disc.png" Values="1 2"/>
  </Node>
</Scene>
