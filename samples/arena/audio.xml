<Audio Version="1">
  <Bus Name="Music" Volume="0.45"/>
  <Event Name="MenuMove" File="menus/move.wav" Volume="0.3" Voices="1"/>
  <Event Name="MenuAccept" File="menus/accept.wav" Volume="0.3" Voices="1"/>
  <Event Name="Jump" File="sounds/jump.wav" Volume="0.18" Pitch="0.9 1.12" Range="80"/>
  <Event Name="Flap" File="sounds/flap.wav" Volume="0.3" Pitch="0.9 1.12" Range="80"/>
  <Event Name="Swing" File="sounds/swing.wav" Volume="0.25" Pitch="0.9 1.12" Range="80"/>
  <Event Name="Dash" File="sounds/dash.wav" Volume="0.3" Pitch="0.9 1.12" Range="80"/>
  <Event Name="Hit" File="sounds/hit.wav" Volume="0.55" Pitch="0.9 1.12" Range="80"/>
  <Event Name="Smash" File="sounds/smash.ogg" Volume="0.8" Pitch="0.9 1.12" Range="80"/>
  <Event Name="Charged" File="sounds/charged.wav" Volume="0.25"/>
  <Event Name="Crate" File="sounds/crate.ogg" Volume="0.5" Pitch="0.9 1.12" Range="80"/>
  <Event Name="Blast" File="sounds/blast.ogg" Volume="0.9" Pitch="0.9 1.12" Range="80"/>
  <Event Name="Fuse" File="sounds/fuse.ogg" Volume="0.15"/>
  <Event Name="Pickup" File="sounds/pickup.ogg" Volume="0.35"/>
  <Event Name="Pop" File="sounds/pop.wav" Volume="0.5" Pitch="0.9 1.12" Range="80"/>
  <Event Name="Fire" File="sounds/fire.wav" Volume="0.3" Pitch="0.9 1.12" Range="80"/>
  <Event Name="Spring" File="sounds/spring.ogg" Volume="0.4" Pitch="0.9 1.12" Range="80"/>
  <Event Name="Out" File="sounds/out.ogg" Volume="0.8"/>
  <Event Name="Bell" File="sounds/bell.ogg" Volume="0.45"/>
  <Event Name="Round" File="sounds/round.ogg" Volume="0.45"/>
  <Event Name="Win" File="sounds/win.ogg" Volume="0.5"/>
</Audio>
