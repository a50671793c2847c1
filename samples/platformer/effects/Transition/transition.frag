varying vec2 SpriteCorner;
uniform vec2 ScreenSize;
uniform float Covered = 0.0;
uniform int Style = 0; // a TransitionStyle
uniform vec4 Shade = vec4(0, 0, 0, 1);

void main() {
    vec2 corner = vec2(ScreenSize.x / ScreenSize.y, 1) / 2.0;
    vec2 place = (SpriteCorner * 2.0 - 1.0) * corner;
    vec2 cell = abs(fract(place * 8.0) - 0.5);
    // When this pixel is covered, from 0 to 1, and over how much of the time that happens.
    float turn = 0.0;
    float soft = 1.0;
    if (Style == 1) turn = 1.0 - length(place) / length(corner);
    if (Style == 2) turn = SpriteCorner.x * 0.85 + SpriteCorner.y * 0.15;
    if (Style == 3) turn = (cell.x + cell.y) * 0.4 + SpriteCorner.x * 0.6;
    if (Style != 0) soft = Style == 2 ? 0.08 : 0.005;
    float eased = smoothstep(0.0, 1.0, Covered);
    gl_FragColor = vec4(Shade.rgb, Shade.a * clamp((eased - turn * (1.0 - soft)) / soft, 0.0, 1.0));
}
