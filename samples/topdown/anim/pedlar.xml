<Clip Version="1" Loop="true">
  <Frames Cells="2 3" Fps="2"/>
</Clip>
