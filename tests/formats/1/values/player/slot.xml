<SavedGame Version="1" Scene="main.xml">
  <Globals>
    <Field Name="big" Type="int64" Value="5000000000"/>
    <Field Name="fine" Type="double" Value="0.125"/>
    <Field Name="flag" Type="gameplay::Node@" Value="/Flag" Key="2039538643099668156"/>
    <Field Name="mood" Type="Mood" Value="Angry"/>
    <Field Name="none" Type="Link@" Null="true"/>
    <Field Name="odd" Type="string" ValueHex="610162"/>
    <Field Name="place" Type="Vec2" Value="1.5 -2"/>
    <Field Name="ring" Type="Link@" Object="1"/>
    <Field Name="shape" Type="gameplay::Collider2D@" Value="/Flag" Key="2039538643099668156" Index="1"/>
    <Field Name="table" Type="dictionary" Object="2"/>
    <Field Name="tint" Type="Color" Value="1 0.5 0 1"/>
    <Object Id="1" Type="Link">
      <Field Name="next" Type="Link@" Object="3"/>
      <Field Name="number" Type="int" Value="0"/>
    </Object>
    <Object Id="2" Type="dictionary">
      <Field Name="gold" Type="int" Value="3"/>
      <Field Name="name" Type="string" Value="Bat"/>
    </Object>
    <Object Id="3" Type="Link">
      <Field Name="next" Type="Link@" Object="1"/>
      <Field Name="number" Type="int" Value="7"/>
    </Object>
  </Globals>
  <Persistent>
    <Node Path="/Keeper">
      <Script Class="Keeper">
        <Field Name="visits" Type="int" Value="2"/>
      </Script>
    </Node>
  </Persistent>
  <Scene File="main.xml">
    <Node Path="/Hero">
      <Respawn Point="5 6" Priority="-2147483648"/>
    </Node>
  </Scene>
</SavedGame>
