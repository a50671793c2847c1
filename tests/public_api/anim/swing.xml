<Clip Version="1" Migration="1" Length="0.5" Loop="false">
  <Property Node="Arm" Optional="true" Field="Rotation" Ease="quadOut" Relative="true">
    <Key Time="0.2" Value="60" Ease="linear"/>
  </Property>
  <Frames Node="Arm" Optional="true" Time="0" Cells="0-1" Fps="10"/>
  <Frames Node="Arm" Time="0.3" Sheet="art/sheet.json" Tag="idle"/>
  <RootMotion Node="Arm" Optional="true" Ease="linear">
    <Key Time="0.2" Value="1 0"/>
  </RootMotion>
  <Sound Time="0" Node="Arm" Optional="true" Event="Coin" Volume="0.5" Pitch="2" Positional="true"/>
  <Call Time="0.1" Node="/Witness" Optional="true" Method="Note">
    <Arg Type="string" Value="swung"/>
  </Call>
</Clip>
