<Editor Version="1" Window="1600 900" Scale="1.5" LeftWidth="20" RightWidth="25" BottomHeight="9" LeftBottomHeight="12" SnapStep="0.5" Grid="false" Snap="false" AllAreas="false">
  <Recent Folder="/games/café" Document="scenes/cave.xml"/>
</Editor>
