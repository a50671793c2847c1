<Scene Version="1"/>
