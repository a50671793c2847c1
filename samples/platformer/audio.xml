<Audio Version="1">
  <Event Name="MenuMove" File="menus/move.wav" Voices="1"/>
  <Event Name="MenuAccept" File="menus/accept.wav" Voices="1"/>
</Audio>
