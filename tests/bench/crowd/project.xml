<Project Version="1" Name="crowd" Start="main.xml"/>
