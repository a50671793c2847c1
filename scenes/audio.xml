<Audio Version="1">
  <Event Name="Coin" File="sounds/coin.wav" Volume="0.6" Pitch="0.97 1.03"/>
  <Event Name="Water" File="sounds/water.wav" Volume="0.5" Range="10"/>
  <Event Name="Buzz" File="sounds/buzz.wav" Volume="0.25" Range="10"/>
</Audio>
