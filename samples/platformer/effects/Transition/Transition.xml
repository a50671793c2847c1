<Prefab Version="1">
  <!-- Changes scene behind a fade, an iris, a wipe or diamonds, by LoadWithTransition(file).
       It must be among the Persistent prefabs of project.xml. -->
  <Node Name="Transition" Unscaled="true">
    <PostEffect Shader="effects/Transition/transition.frag" OverHud="true" Order="50" Visible="false"/>
    <Script Class="Transition"/>
  </Node>
</Prefab>
