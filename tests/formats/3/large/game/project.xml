<Project Version="1" Start="main.xml" Name="Large"/>
