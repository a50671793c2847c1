<Audio Version="1">
  <Bus Name="Wings" Volume="0.6"/>
  <Event Name="Flap" File="sounds/flap.wav" Pitch="0.95 1.05" Bus="Wings"/>
</Audio>
