<Clip Version="1" Loop="true">
  <Frames Cells="8-11" Fps="8"/>
</Clip>
