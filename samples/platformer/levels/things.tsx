<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="../art/things.png" width="128" height="48"/>
 <tile id="0" type="Coin"/>
 <tile id="1" type="Beetle"/>
 <tile id="2" type="Thornback"/>
 <tile id="3" type="Bat"/>
 <tile id="4" type="Crate"/>
 <tile id="5" type="Spikes"/>
 <tile id="6" type="Mushroom"/>
 <tile id="7" type="Bramble"/>
 <tile id="8" type="Grass"/>
 <tile id="9" type="Flowers"/>
 <tile id="10" type="Glowcap"/>
 <tile id="11" type="Reeds"/>
 <tile id="12" type="Sign"/>
 <tile id="13" type="Plate"/>
 <tile id="14" type="Lantern"/>
 <tile id="15" type="Tree"/>
 <tile id="16" type="Maple"/>
</tileset>
