<Project Version="1" Name="bullets" Start="main.xml"/>
