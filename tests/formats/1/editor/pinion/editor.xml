<Editor Version="1" Window="1600 900" Scale="1.25" LeftWidth="18" RightWidth="24" BottomHeight="9.5" LeftBottomHeight="12" SnapStep="0.5" Grid="false" Snap="true" AllAreas="false">
  <Recent Folder="/games/caves" Document="scenes/main.xml"/>
  <Recent Folder="/games/höhle" Document=""/>
</Editor>
