<Prefab Version="1">
  <!-- Sets the mood by exposure, contrast, saturation, tints and a lookup table.
       For a table of your own, paste neutral.png into a screenshot, grade that in a paint program, and cut it out again. -->
  <Node Name="ColorGrading">
    <PostEffect Shader="effects/ColorGrading/grade.frag" Order="10"/>
    <Uniform Name="Table" Texture="effects/ColorGrading/neutral.png"/>
  </Node>
</Prefab>
