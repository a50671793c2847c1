<Prefab Version="1">
  <!-- Darkens the corners of the screen, or reddens them when the hero is hurt. -->
  <Node Name="Vignette">
    <PostEffect Shader="effects/Vignette/vignette.frag" Order="20"/>
  </Node>
</Prefab>
