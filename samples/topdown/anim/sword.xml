<!-- The combo. A press during a swing waits for its exit time and chains; without one, the sword comes to rest. -->
<Controller Version="1" Initial="Rest">
  <Trigger Name="Attack" Expires="0.3"/>

  <State Name="Rest">
    <Clip>
      <Frames Node="Trail" Cells="5"/>
      <!-- No key at time 0, so these start from wherever the last swing left the blade. -->
      <Property Node="Blade" Field="Rotation"><Key Time="0.1" Value="-55"/></Property>
      <Property Node="Blade" Field="Position"><Key Time="0.1" Value="0 0"/></Property>
    </Clip>
    <Transition To="Slash" When="Attack"/>
  </State>

  <State Name="Slash">
    <Clip Length="0.28">
      <Sound Time="0" Event="Swing"/>
      <Frames Node="Trail" Cells="0 1 2 5" Fps="24"/>
      <Property Node="Trail" Field="Scale"><Key Time="0" Value="1 1"/></Property>
      <Property Node="Blade" Field="Rotation" Ease="quadOut">
        <Key Time="0" Value="-85"/>
        <Key Time="0.12" Value="80"/>
      </Property>
      <Call Time="0.05" Node="Arc" Method="Hitbox2D.Pulse"/>
    </Clip>
    <Transition To="Backslash" When="Attack" ExitTime="0.7"/>
    <Transition To="Rest"/>
  </State>

  <State Name="Backslash">
    <Clip Length="0.28">
      <Sound Time="0" Event="Swing" Pitch="1.2"/>
      <Frames Node="Trail" Cells="0 1 2 5" Fps="24"/>
      <Property Node="Trail" Field="Scale"><Key Time="0" Value="1 -1"/></Property>
      <Property Node="Blade" Field="Rotation" Ease="quadOut"><Key Time="0.12" Value="-80"/></Property>
      <Call Time="0.05" Node="Arc" Method="Hitbox2D.Pulse"/>
    </Clip>
    <Transition To="Lunge" When="Attack" ExitTime="0.7"/>
    <Transition To="Rest"/>
  </State>

  <State Name="Lunge">
    <Clip Length="0.42">
      <Sound Time="0.06" Event="Lunge"/>
      <Frames Node="Trail" Cells="5 3 3 4 5" Fps="16"/>
      <Property Node="Blade" Field="Rotation"><Key Time="0.06" Value="0"/></Property>
      <Property Node="Blade" Field="Position">
        <Key Time="0.06" Value="-0.3 0"/>
        <Key Time="0.1" Value="0.4 0"/>
      </Property>
      <!-- This moves the hero through Motion2D, so a wall stops it. -->
      <RootMotion>
        <Key Time="0.06" Value="0 0"/>
        <Key Time="0.2" Value="1.6 0"/>
      </RootMotion>
      <Call Time="0.06" Node="Point" Method="Hitbox2D.Activate"/>
      <Call Time="0.22" Node="Point" Method="Hitbox2D.Deactivate"/>
    </Clip>
    <Transition To="Rest"/>
  </State>
</Controller>
