<Prefab Version="1">
  <Node Name="Coin" Groups="coins">
    <SpriteRenderer Texture="art/coin.png" FrameSize="16 16"/>
    <Animator Clip="anim/coin.xml"/>
    <Pickup2D Shape="circle" Size="0.8 0.8" Tag="Player" Once="false"/>
    <Particles2D Spread="360" Speed="4" Damping="5" Lifetime="0.35" StartSize="0.2" EndSize="0"
                 StartColor="#f1eee2" EndColor="#fcd054" Order="3"/>
    <Script Class="Coin"/>
  </Node>
</Prefab>
