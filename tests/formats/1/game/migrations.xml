<Migrations Version="1">
  <Step Number="1">
    <RenameField Script="Reporter" From="Pace" To="Speed"/>
    <RenameGlobal From="gold" To="coins"/>
  </Step>
</Migrations>
