<Audio Version="1">
  <Event Name="Coin" File="sounds/coin.wav" Volume="0.6" Pitch="0.97 1.03"/>
</Audio>
