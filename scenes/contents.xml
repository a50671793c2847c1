<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="The Pinion guide"/></Node>
    <Node Name="Try">
      <Label Text="Choose a scene. Each shows one part of the kit: edit its file while it plays, and see what changes."/>
    </Node>
  </Node>
  <Node Name="List">
    <Menu/>
    <Panel Anchor="center" Offset="0 18" Size="0 262" Layout="grid" Columns="4" Spacing="6" Scroll="vertical"/>
    <Script Class="Contents"/>
  </Node>
</Scene>
