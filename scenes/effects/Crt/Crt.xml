<Prefab Version="1">
  <!-- Shows the game on an old television, with scan lines and a curved glass.
       Set Lines to the height of the project's Resolution. -->
  <Node Name="Crt">
    <PostEffect Shader="effects/Crt/crt.frag" OverHud="true" Order="100"/>
    <Uniform Name="Lines" Value="180"/>
  </Node>
</Prefab>
