// Bends what is behind it, and mirrors what is above it. The sprite's Tint is the colour of the depths.
uniform sampler2D Screen;
uniform vec2 ScreenSize;
uniform float UnitSize;
uniform float Time;
uniform float Grain = 16.0; // steps in a metre, to match the art's pixels
uniform float Mirror = 0.55;
varying vec2 SpriteCorner;
varying vec2 SpriteCenter;

void main() {
    vec2 size = 1.0 / (fwidth(SpriteCorner) * UnitSize);
    float down = SpriteCorner.y * size.y;
    vec2 at = floor(vec2(SpriteCenter.x + (SpriteCorner.x - 0.5) * size.x, down) * Grain) / Grain;
    float surface = 0.1 + 0.045 * sin(at.x * 2.3 + Time * 1.9) + 0.03 * sin(at.x * 5.1 - Time * 2.7);
    float depth = at.y - surface;
    if (depth < 0.0) discard;

    vec2 metre = UnitSize / ScreenSize;
    vec2 here = gl_FragCoord.xy / ScreenSize;
    float sway = sin(at.y * 9.0 + Time * 2.2 + at.x * 0.7) * 0.06 * min(depth * 2.0 + 0.3, 1.0);
    vec3 behind = texture2D(Screen, here + vec2(sway, 0) * metre).rgb;
    vec3 above = texture2D(Screen, here + vec2(sway * 2.0, down * 2.6) * metre).rgb;

    vec3 color = mix(behind * (0.45 + gl_Color.rgb * 1.3), gl_Color.rgb * 0.3, min(0.25 + depth * 0.18, 0.7));
    color += above * Mirror * exp(-depth * 0.9);
    if (depth < 1.0 / Grain) color += gl_Color.rgb * 0.35 + above * 0.8;
    gl_FragColor = vec4(color, 1);
}
