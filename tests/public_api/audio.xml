<Audio Version="1">
  <Bus Name="Interface" Volume="0.5"/>
  <Event Name="Coin" File="sounds/coin.wav" Volume="0.4 0.6" Pitch="0.9 1.1" Bus="Interface" Voices="2" Range="10"/>
  <Event Name="Step">
    <File Path="sounds/coin.wav"/>
  </Event>
  <Music File="sounds/coin.wav" LoopStart="0.1" LoopEnd="5000 samples"/>
</Audio>
