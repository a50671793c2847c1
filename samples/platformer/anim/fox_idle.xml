<Clip Version="1" Loop="true">
  <Frames Cells="0-3 0-3 0-2 33" Fps="5"/>
</Clip>
