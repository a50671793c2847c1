<Audio Version="1">
  <Event Name="MenuMove" File="menus/move.wav" Voices="1"/>
  <Event Name="MenuAccept" File="menus/accept.wav" Voices="1"/>
  <Event Name="Swing" File="sounds/swing.wav" Pitch="0.92 1.08"/>
  <Event Name="Lunge" File="sounds/lunge.wav"/>
  <Event Name="Hit" File="sounds/hit.wav" Pitch="0.92 1.08"/>
  <Event Name="Hurt" File="sounds/hurt.wav"/>
  <Event Name="Fall" File="sounds/fall.wav"/>
  <Event Name="Roll" File="sounds/roll.wav" Pitch="0.92 1.08"/>
  <Event Name="Coin" File="sounds/coin.wav" Volume="0.6"/>
  <Event Name="Heal" File="sounds/heal.wav"/>
  <Event Name="Treasure" File="sounds/treasure.wav"/>
  <Event Name="Pop" File="sounds/pop.wav" Pitch="0.92 1.08"/>
  <Event Name="Alert" File="sounds/alert.wav" Volume="0.6"/>
  <Event Name="Fire" File="sounds/fire.wav" Pitch="0.92 1.08"/>
  <Event Name="Thud" File="sounds/thud.wav" Pitch="0.92 1.08"/>
  <Event Name="Roar" File="sounds/roar.wav"/>
  <Event Name="Talk" File="sounds/talk.wav"/>
</Audio>
