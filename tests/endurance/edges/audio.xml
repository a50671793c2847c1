<Audio Version="1">
  <Event Name="word" File="sound.wav"/>
</Audio>
