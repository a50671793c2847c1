<SavedGame Version="1" Scene="scenes/main.xml">
  <Globals>
    <Field Name="bag" Type="array&lt;string&gt;" Object="1"/>
    <Field Name="gold" Type="int" Value="31"/>
    <Object Id="1" Type="array&lt;string&gt;">
      <Field Type="string" Value="key"/>
      <Field Type="string" Value="a &lt;b&gt; &amp; c"/>
    </Object>
  </Globals>
  <Scene File="scenes/main.xml">
    <Node Path="/Bat">
      <Health Hp="5"/>
    </Node>
    <Node Path="/Player">
      <Health Hp="4"/>
      <Script Class="Reporter">
        <Field Name="rested" Type="bool" Value="true"/>
      </Script>
    </Node>
  </Scene>
</SavedGame>
