<Prefab Version="1">
  <!-- Makes what is bright glow into its surroundings.
       The bright parts are blurred in small pictures, so the glow is cheap, and as wide on any screen. -->
  <Node Name="Bloom">
    <PostEffect Shader="effects/Bloom/bright.frag" Height="180"/>
    <PostEffect Shader="effects/Bloom/blur.frag" Height="90"/>
    <PostEffect Shader="effects/Bloom/blur.frag" Height="45"/>
    <PostEffect Shader="effects/Bloom/blur.frag" Height="90"/>
    <PostEffect Shader="effects/Bloom/blur.frag" Height="180"/>
    <PostEffect Shader="effects/Bloom/add.frag"/>
    <Uniform Name="Threshold" Value="0.65"/>
    <Uniform Name="Intensity" Value="1.2"/>
  </Node>
</Prefab>
