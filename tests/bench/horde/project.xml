<Project Version="1" Name="horde" Start="main.xml" Gravity="0 0"/>
