<Stops>
  <Stop File="kit/motion2d.xml" Title="Motion2D"/>
  <Stop File="kit/top_down.xml" Title="Motion2D, top-down"/>
  <Stop File="kit/separation2d.xml" Title="Separation2D"/>
  <Stop File="kit/rigid_body2d.xml" Title="RigidBody2D"/>
  <Stop File="kit/collider2d.xml" Title="Collider2D"/>
  <Stop File="kit/joint2d.xml" Title="Joint2D"/>
  <Stop File="kit/contact_probe2d.xml" Title="ContactProbe2D"/>
  <Stop File="kit/ray_cast2d.xml" Title="RayCast2D"/>
  <Stop File="kit/health.xml" Title="Health"/>
  <Stop File="kit/hurtbox2d.xml" Title="Hurtbox2D"/>
  <Stop File="kit/hitbox2d.xml" Title="Hitbox2D"/>
  <Stop File="kit/lifetime.xml" Title="Lifetime"/>
  <Stop File="kit/kill_zone2d.xml" Title="KillZone2D"/>
  <Stop File="kit/checkpoint2d.xml" Title="Checkpoint2D"/>
  <Stop File="kit/respawn.xml" Title="Respawn"/>
  <Stop File="kit/pickup2d.xml" Title="Pickup2D"/>
  <Stop File="kit/state_machine.xml" Title="StateMachine"/>
  <Stop File="kit/ai_mover.xml" Title="AIMover"/>
  <Stop File="kit/control_source.xml" Title="ControlSource"/>
  <Stop File="kit/ranged_weapon.xml" Title="RangedWeapon"/>
  <Stop File="kit/ballistic.xml" Title="Ballistic"/>
  <Stop File="kit/tile_map.xml" Title="TileMap"/>
  <Stop File="kit/parallax.xml" Title="Parallax"/>
  <Stop File="kit/particles2d.xml" Title="Particles2D"/>
  <Stop File="kit/sound_emitter2d.xml" Title="SoundEmitter2D"/>
  <Stop File="kit/save_position.xml" Title="SavePosition"/>
  <Stop File="menus/controls.xml" Title="Menus"/>
  <Stop File="menus/text_field.xml" Title="TextField"/>
  <Stop File="menus/scrolling.xml" Title="Scrolling"/>
  <Stop File="text/writing.xml" Title="Writing systems"/>
  <Stop File="text/markup.xml" Title="Markup"/>
  <Stop File="text/translation.xml" Title="Translation"/>
  <Stop File="clips/combo.xml" Title="Combo"/>
  <Stop File="clips/lunge.xml" Title="Root motion"/>
  <Stop File="clips/coin.xml" Title="A coin's clip"/>
  <Stop File="clips/lift.xml" Title="A lift's clip"/>
  <Stop File="picture/filter.xml" Title="Filter"/>
  <Stop File="picture/lights.xml" Title="Light2D"/>
  <Stop File="picture/shadows.xml" Title="Occluder2D"/>
  <Stop File="picture/screen.xml" Title="Water and heat"/>
  <Stop File="picture/effects.xml" Title="PostEffect"/>
  <Stop File="picture/transitions.xml" Title="Transitions"/>
  <Stop File="picture/figures.xml" Title="Lines and trails"/>
  <Stop File="picture/cameras.xml" Title="Cameras"/>
  <Stop File="picture/viewports.xml" Title="Viewport2D"/>
</Stops>
