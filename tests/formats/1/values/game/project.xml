<Project Version="1" Name="Values" Start="main.xml" Persistent="keeper.xml"/>
