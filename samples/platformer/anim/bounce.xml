<Clip Version="1">
  <Frames Cells="1 2 2 1 0" Fps="16"/>
  <Sound Time="0" Event="Spring"/>
</Clip>
