<Clip Version="1" Loop="true">
  <Frames Cells="0-3" Fps="10"/>
</Clip>
