<Clip Version="1" Loop="true">
  <Frames Cells="31-32" Fps="4"/>
</Clip>
