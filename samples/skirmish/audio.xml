<Audio Version="1">
  <Bus Name="Music" Volume="0.55"/>
  <Event Name="MenuMove" File="menus/move.wav" Voices="1"/>
  <Event Name="MenuAccept" File="menus/accept.wav" Voices="1"/>
  <Event Name="Rifle" File="sounds/rifle.wav" Volume="0.3" Pitch="0.92 1.08"/>
  <Event Name="Scatter" File="sounds/scatter.ogg" Volume="0.45" Pitch="0.9 1.1"/>
  <Event Name="Bow" File="sounds/bow.wav" Volume="0.35" Pitch="0.9 1.1"/>
  <Event Name="Bubble" File="sounds/bubble.wav" Volume="0.25" Pitch="0.8 1.2"/>
  <Event Name="Sling" File="sounds/sling.wav" Volume="0.25" Pitch="0.85 1.15"/>
  <Event Name="Hit" File="sounds/hit.wav" Volume="0.35" Pitch="0.85 1.2" Voices="3"/>
  <Event Name="Chip" File="sounds/chip.wav" Volume="0.12" Pitch="0.7 1.3" Voices="2"/>
  <Event Name="Down" File="sounds/down.ogg" Volume="0.45" Pitch="0.9 1.2"/>
  <Event Name="Blast" File="sounds/blast.ogg" Volume="0.9" Range="50"/>
  <Event Name="Roll" File="sounds/roll.wav" Volume="0.3"/>
  <Event Name="Swap" File="sounds/swap.wav" Volume="0.25" Voices="1"/>
  <Event Name="Order" File="sounds/order.ogg" Volume="0.35" Voices="1"/>
  <Event Name="Revive" File="sounds/revive.ogg" Volume="0.5"/>
  <Event Name="Berry" File="sounds/berry.ogg" Volume="0.5"/>
  <Event Name="Win" File="sounds/win.ogg" Volume="0.5"/>
  <Event Name="Lose" File="sounds/lose.ogg" Volume="0.6"/>
</Audio>
