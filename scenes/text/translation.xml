<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Translation" Translate="false"/></Node>
    <Node Name="Try">
      <Label Text="Choose a language, and then move the slider: Polish has three forms for a number, and Arabic six. Edit a file in locale/ while it plays." Translate="false"/>
    </Node>
  </Node>
  <Node Name="Page" Prefab="parts/page.xml">
    <Script Class="LanguageChoice"/>
    <Node Name="Language"><Dropdown Text="Language"/></Node>
    <Node Name="Count"><Slider Text="Keys" Max="12" Step="1" Value="1"/></Node>
    <Node Name="Found">
      <Label Size="276 0" Text="You have found {../Count/Slider.Value} key." Plural="You have found {../Count/Slider.Value} keys."/>
    </Node>
    <Node Name="Open"><Button Text="Open" Context="a door"/></Node>
  </Node>
</Scene>
