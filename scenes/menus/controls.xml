<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Menus"/></Node>
    <Node Name="Try">
      <Label Text="Move with the arrows, a gamepad or the mouse. The drop-down opens a list. One Theme sets the look of them all, and the last button changes it."/>
    </Node>
  </Node>
  <Node Name="Page" Prefab="parts/page.xml">
    <Script Class="ThemeSwitch"/>
    <Node Name="Volume"><Slider Text="Volume" Value="0.6"/></Node>
    <Node Name="Shake"><Toggle Text="Screen shake" On="true"/></Node>
    <Node Name="Difficulty"><Dropdown Text="Difficulty" Options="Story|Easy|Normal|Hard|Nightmare" Selected="2" Rows="4"/></Node>
    <Node Name="Swap"><Button Text="Change the theme"/></Node>
    <Node Name="Chosen"><Label Text="{../Difficulty/Dropdown.SelectedOption}, at volume {../Volume/Slider.Value}" Color="#a6adc0"/></Node>
  </Node>
</Scene>
