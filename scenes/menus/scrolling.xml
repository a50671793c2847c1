<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Scrolling"/></Node>
    <Node Name="Try">
      <Label Text="The list follows the focus. Both panels take the wheel, a drag and their bars."/>
    </Node>
  </Node>
  <Node Name="List" Prefab="parts/page.xml">
    <Panel Offset="-130 10" Size="220 200" Scroll="vertical"/>
    <Script Class="LevelList"/>
  </Node>
  <Node Name="Story">
    <Panel Anchor="center" Offset="130 10" Size="220 200" Padding="10 10" Scroll="vertical" Background="#1c1a2b"/>
    <Label Align="left" VerticalAlign="top" FontSize="13" Color="#f1eee2"
           Text="The keep stood empty for a hundred years, and the village below it kept its stoves warm.&#10;&#10;Then one winter a light came on in the highest window. The next morning every fire in the valley was out, and no flint would strike a spark.&#10;&#10;The elders met, and argued, and looked at their feet, which were cold. In the end they sent the only one who had not come to the meeting."/>
  </Node>
</Scene>
