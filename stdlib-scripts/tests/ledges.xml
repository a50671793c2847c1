<Scene Version="1">
  <Node Name="Floor" Position="0 0.5"><Collider2D Size="30 1"/></Node>
  <Node Name="Low" Position="6 -1.7"><Collider2D Size="4 0.2" OneWay="true"/></Node>
  <Node Name="High" Position="6 -3.5"><Collider2D Size="4 0.2" OneWay="true"/></Node>
  <Node Name="Block" Position="-5 -0.5"><Collider2D/></Node>
  <Node Name="Post" Position="0 -0.81"/>
  <Node Name="Dog" Prefab="tests/walker.xml" Position="0 -0.81">
    <Script Class="PlatformFollower" Target="../Post"/>
  </Node>

  <Node Name="Island" Position="40 0.5"><Collider2D Size="8 1"/></Node>
  <Node Name="Wall" Position="36.5 -2"><Collider2D Size="1 4"/></Node>
  <Node Name="Guard" Prefab="tests/walker.xml" Position="40 -0.81">
    <Script Class="Patroller"/>
  </Node>

  <Node Name="Lift" Position="60 0">
    <Collider2D Size="3 0.4"/>
    <Script Class="PathPlatform" Pause="0.5">
      <Points><Item>2 0</Item><Item>2 -2</Item></Points>
    </Script>
  </Node>
  <Node Name="Rider" Prefab="tests/walker.xml" Position="60 -1.01"/>
</Scene>
