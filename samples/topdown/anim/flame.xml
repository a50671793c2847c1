<Clip Version="1" Loop="true">
  <Frames Cells="10-13" Fps="8"/>
</Clip>
