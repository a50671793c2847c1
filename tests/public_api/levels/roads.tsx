<tileset tilewidth="4" tileheight="4" tilecount="2" columns="2">
 <image source="../art/disc.png"/>
 <wangsets>
  <wangset name="Roads" type="edge"><wangcolor name="Road"/><wangtile tileid="1" wangid="0,0,1,0,0,0,1,0"/></wangset>
 </wangsets>
</tileset>
