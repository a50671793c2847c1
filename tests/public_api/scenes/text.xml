<Scene Version="1">
  <Node Name="Form">
    <Theme Font="" FontSize="12" Color="#ffffff" Outline="0" OutlineColor="#000000" BoldFont=""
           Background="#303030" FocusBackground="#505050" Texture="" Border="0" ListBackground="#101010"
           PanelBackground="#202020" PanelTexture="" PanelBorder="0"/>
    <Menu/>
    <Panel Anchor="center" Layout="column" Size="120 40" Framed="true" Clip="true" Scroll="vertical" ScrollOffset="0 0"
           ScrollbarWidth="4" ScrollbarColor="#ffffff"/>
    <Node Name="TextField">
      <TextField Text="" Placeholder="Open" MaxLength="8" Translate="true" Context="door"
                 Font="" FontSize="12" Color="#ffffff" Outline="0" OutlineColor="#000000"
                 Anchor="none" Offset="0 0" Size="80 16" Tint="#ffffff" Order="0" Visible="true"
                 Disabled="false" Background="#303030" FocusBackground="#505050" Texture="" Border="0"/>
    </Node>
    <Node Name="Dropdown">
      <Dropdown Text="" Options="1|2|3" Selected="1" Rows="2" ListBackground="#101010" Literal="false"
                Plural="" Markup="true" Translate="true" Context="door" BoldFont=""
                Font="" FontSize="12" Color="#ffffff" Outline="0" OutlineColor="#000000"
                Anchor="none" Offset="0 0" Size="80 16" Tint="#ffffff" Order="0" Visible="true"
                Disabled="false" Background="#303030" FocusBackground="#505050" Texture="" Border="0"/>
    </Node>
    <Node Name="Label"><Label Text="Open" LineHeight="1.5" Plural="" Markup="true" Translate="true" Context="door" BoldFont=""/></Node>
    <Node Name="Button"><Button Text="Open" Plural="" Markup="true" Translate="true" Context="door" BoldFont=""/></Node>
    <Node Name="Slider"><Slider Text="Open" Plural="" Markup="true" Translate="true" Context="door" BoldFont=""/></Node>
    <Node Name="Toggle"><Toggle Text="Open" Plural="" Markup="true" Translate="true" Context="door" BoldFont=""/></Node>
  </Node>
  <Node Name="TouchButton"><TouchButton Action="Jump" Text="Open" Plural="" Markup="true" Translate="true" Context="door" BoldFont=""/></Node>
</Scene>
