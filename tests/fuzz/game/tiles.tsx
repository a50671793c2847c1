<tileset tilewidth="16" tileheight="16" tilecount="4" columns="2" spacing="0" margin="0">
 <tileoffset x="0" y="0"/>
 <image source="tiles.png" width="32" height="32"/>
 <tile id="0"><animation><frame tileid="0" duration="10"/><frame tileid="1" duration="20"/></animation></tile>
 <tile id="1"><objectgroup><object id="1" x="0" y="0" rotation="0"><polygon points="0,16 16,0 16,16"/></object><object id="2" x="0" y="0" width="4" height="4"/></objectgroup></tile>
 <tile id="2"><properties><property name="OneWay" type="bool" value="true"/><property name="Friction" type="float" value="0.5"/></properties></tile>
 <tile id="3" type="crate"/>
</tileset>
