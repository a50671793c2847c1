<Project Version="1" Name="Spinner" Start="main.xml"/>
