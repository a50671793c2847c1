<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Transitions"/></Node>
    <Node Name="Try">
      <Label Text="X enters this scene again, each time behind another kind of transition."/>
    </Node>
  </Node>
  <Node Prefab="parts/sunset.xml"/>
  <Node Name="Stage"><Script Class="Reentry"/></Node>
</Scene>
