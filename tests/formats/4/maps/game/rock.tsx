<tileset tilewidth="1" tileheight="1" tilecount="1" columns="1">
  <image source="rock.png"/>
</tileset>
