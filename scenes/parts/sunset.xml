<Prefab Version="1">
  <Node Name="Sunset">
    <Node Name="Sky" Position="0 -3.6">
      <SpriteRenderer Size="21 12" Tint="#3b2d63" Order="-9" Shader="shaders/bands.frag"/>
      <Uniform Name="Bands" Values="0.07 0.07 0.2,  0.27 0.17 0.4,  0.85 0.4 0.38,  1 0.75 0.45"/>
    </Node>
    <Node Name="Sun" Position="3.5 -3.6">
      <SpriteRenderer Texture="art/disc.png" Size="2 2" Tint="#fff0b8" Order="-8"/>
    </Node>
    <Node Name="Hills">
      <Polygon2D Color="#5a3566" Order="-7" Points="-11 -2.08, -10 -1.89, -9 -2.25, -8 -2.81, -7 -3.04, -6 -2.96, -5 -2.98, -4 -3.22, -3 -3.30, -2 -2.89, -1 -2.26, 0 -2.00, 1 -2.22, 2 -2.50, 3 -2.52, 4 -2.50, 5 -2.81, 6 -3.33, 7 -3.51, 8 -3.14, 9 -2.62, 10 -2.42, 11 -2.49, 11 3, -11 3"/>
      <Polygon2D Color="#352650" Order="-6" Points="-11 -1.78, -10 -1.70, -9 -1.79, -8 -1.84, -7 -1.57, -6 -1.13, -5 -0.93, -4 -1.12, -3 -1.41, -2 -1.50, -1 -1.48, 0 -1.63, 1 -1.95, 2 -2.07, 3 -1.79, 4 -1.36, 5 -1.18, 6 -1.25, 7 -1.30, 8 -1.17, 9 -1.13, 10 -1.42, 11 -1.86, 11 3, -11 3"/>
    </Node>
  </Node>
</Prefab>
