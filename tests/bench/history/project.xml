<Project Version="1" Name="History" Start="scenes/grid.xml" Gravity="0 0"/>
