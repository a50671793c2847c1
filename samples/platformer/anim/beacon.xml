<Clip Version="1" Loop="true">
  <Frames Cells="1-4" Fps="10"/>
</Clip>
