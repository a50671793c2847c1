<Clip Version="1" Loop="true">
  <Frames Cells="0-5" Fps="10"/>
</Clip>
