<Clip Version="1" Loop="true">
  <Frames Cells="4-7" Fps="8"/>
</Clip>
