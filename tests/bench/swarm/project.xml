<Project Version="1" Name="swarm" Start="main.xml"/>
