<Clip Version="1" Loop="true">
  <Frames Cells="1-2" Fps="5"/>
</Clip>
