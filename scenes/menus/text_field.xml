<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="TextField"/></Node>
    <Node Name="Try">
      <Label Text="Go up to the field and type a name: accents, Backspace and paste all work, and no key fires an action. Enter greets you."/>
    </Node>
  </Node>
  <Node Name="Page" Prefab="parts/page.xml">
    <Menu Focus="Greet"/>
    <Script Class="Greeter"/>
    <Node Name="Name"><TextField Placeholder="Your name" MaxLength="24"/></Node>
    <Node Name="Greet"><Button Text="Greet me"/></Node>
    <Node Name="Greeting"><Label Markup="true" Text="Hello, [color=#fcd054]{Greeter.Name}[/color]!"/></Node>
  </Node>
</Scene>
