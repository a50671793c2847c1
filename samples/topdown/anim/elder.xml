<Clip Version="1" Loop="true">
  <Frames Cells="0 1" Fps="1.5"/>
</Clip>
