<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Writing systems"/></Node>
    <Node Name="Try">
      <Label Text="Arabic joins and runs from right to left, with numbers and Latin inside it. Hold the left and right keys to see the lines break anew."/>
    </Node>
  </Node>
  <Node Name="Page">
    <Panel Anchor="top" Offset="0 76" Size="420 0" Layout="column" Align="left" Spacing="8" Padding="10 10" Background="#1c1a2b"/>
    <Theme FontSize="13" Color="#f1eee2"/>
    <Script Class="Resizer"/>
    <Node Name="Arabic"><Label Size="400 0" Text="وجدت 25 قطعة ذهبية في الصندوق القديم. اضغط على Space للقفز فوق الحفرة."/></Node>
    <Node Name="Hebrew"><Label Size="400 0" Text="המפתח נמצא מאחורי הדלת (חדר 12), ליד המזרקה."/></Node>
    <Node Name="Greek"><Label Size="400 0" Text="Το κλειδί είναι πίσω από την πόρτα. Ключ лежит за дверью."/></Node>
    <Node Name="Hyphens">
      <Label Size="400 0" Text="Soft hyphens: Drachen&#173;höhlen&#173;eingangs&#173;schlüssel&#173;anhänger&#173;sammlung."/>
    </Node>
  </Node>
</Scene>
