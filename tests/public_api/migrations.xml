<Migrations Version="1">
  <Step Number="1">
    <RenameComponent From="Life" To="Health"/>
    <RenameScript From="Watcher" To="Witness"/>
    <RenameGlobal From="gold" To="coins"/>
    <RenameScene From="scenes/first.xml" To="scenes/main.xml"/>
    <RenameFile From="prefabs/guard.xml" To="prefabs/keeper.xml"/>
    <RenameNode From="/Box" To="/Crate" Scene="scenes/main.xml"/>
    <RenameField Component="Health" From="Most" To="Max"/>
    <RenameField Script="Witness" From="Pace" To="Speed"/>
    <RenameOutput Component="Health" From="Gone" To="Dead"/>
    <RenameOutput Script="Witness" From="Diary" To="Log"/>
    <RenameSignal Component="Health" From="Perished" To="Died"/>
    <RenameSignal Script="Witness" From="Saw" To="Noted"/>
    <PinDefault Component="Health" Field="Team" Value="4"/>
    <PinDefault Script="Witness" Field="Speed" Value="9"/>
    <ReplaceComponent Component="Spy" Script="Witness">
      <Field From="Rate" To="Speed" Default="12"/>
      <Drop From="Debug"/>
      <Button Name="Jump" To="Action">
        <Bind From="Key" As="Keys" Default="Space"/>
      </Button>
      <Axis Name="Move" To="Steering">
        <Bind From="Stick" As="Gamepad" Default="LeftX"/>
      </Axis>
    </ReplaceComponent>
  </Step>
</Migrations>
