<Clip Version="1" Length="0.1" Loop="true">
  <Property Field="SpriteRenderer.Tint.A"><Key Time="0.1" Value="0.5"/></Property>
  <Call Time="0.02" Method="Cued" Optional="true"/>
</Clip>
