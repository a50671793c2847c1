<Clip Version="1" Loop="true">
  <Frames Cells="14 15" Fps="12"/>
</Clip>
