<tileset name="doors" tilewidth="2" tileheight="2" columns="2" objectalignment="center">
 <image source="sheet.ppm" trans="ff00ff" width="4" height="2"/>
 <tile id="1" class="barrel"/>
</tileset>
