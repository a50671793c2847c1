<Project Version="1" Name="frame" Start="main.xml" Window="160 90" PixelsPerUnit="1"/>
