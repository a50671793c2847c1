<Items><Sword Damage="2.5"/><Shield Block="3"/></Items>
