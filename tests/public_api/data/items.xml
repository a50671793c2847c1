<Items>
  <Sword Damage="3" Weight="1.5" Sharp="true" Reach="2 1"/>
</Items>
