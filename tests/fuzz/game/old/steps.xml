<Migrations Version="1">
  <Step Number="1">
    <RenameScript From="Keeper" To="Holder"/>
    <RenameField Script="Holder" From="Count" To="Total"/>
    <RenameField Component="Health" From="Hp" To="Life"/>
    <RenameComponent From="Lifetime" To="Expiry"/>
    <RenameGlobal From="coins" To="gold"/>
  </Step>
  <Step Number="2">
    <PinDefault Component="Health" Field="Team" Value="3"/>
    <ReplaceComponent Component="Jetpack" Script="Flier">
      <Field From="Thrust" To="Lift" Default="12"/>
      <Drop From="Debug"/>
      <Button Name="Fly" To="FlyAction"><Bind From="Key" As="Keys" Default="Space"/></Button>
    </ReplaceComponent>
  </Step>
</Migrations>
