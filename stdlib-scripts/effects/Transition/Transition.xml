<Prefab Version="1">
  <!-- Changes scene behind a fade, an iris, a wipe or diamonds, by LoadWithTransition(file).
       It must be among the Persistent prefabs of project.xml. -->
  <Node Name="Transition" Unscaled="true">
    <Script Class="Transition"/>
    <Node Name="Cover" Enabled="false">
      <PostEffect Shader="effects/Transition/transition.frag" OverHud="true" Order="50"/>
    </Node>
  </Node>
</Prefab>
