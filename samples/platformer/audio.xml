<Audio Version="1">
  <Bus Name="Music" Volume="0.6"/>
  <Event Name="MenuMove" File="menus/move.wav" Voices="1"/>
  <Event Name="MenuAccept" File="menus/accept.wav" Voices="1"/>
  <Event Name="Jump" File="sounds/jump.ogg" Pitch="0.92 1.08"/>
  <Event Name="Flip" File="sounds/flip.ogg" Pitch="0.92 1.08"/>
  <Event Name="Land" File="sounds/land.ogg" Pitch="0.92 1.08"/>
  <Event Name="Step" File="sounds/step.ogg" Pitch="0.92 1.08"/>
  <Event Name="Slash" File="sounds/slash.ogg" Pitch="0.92 1.08"/>
  <Event Name="Stomp" File="sounds/stomp.ogg" Pitch="0.92 1.08"/>
  <Event Name="Coin" File="sounds/coin.ogg"/>
  <Event Name="Hurt" File="sounds/hurt.ogg"/>
  <Event Name="Die" File="sounds/die.ogg"/>
  <Event Name="Spring" File="sounds/spring.ogg"/>
  <Event Name="Lantern" File="sounds/lantern.ogg"/>
  <Event Name="Beacon" File="sounds/beacon.ogg"/>
  <Event Name="Gate" File="sounds/gate.ogg"/>
</Audio>
