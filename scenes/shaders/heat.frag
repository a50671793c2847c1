// Makes what is behind it waver, by a picture of noise that drifts upwards.
uniform sampler2D Screen;
uniform sampler2D Noise;
uniform vec2 ScreenSize;
uniform float UnitSize;
uniform float Time;
uniform float Strength = 0.3; // metres
varying vec2 SpriteCorner;

void main() {
    vec2 push = texture2D(Noise, SpriteCorner * vec2(0.6, 1.2) + vec2(0, Time * 0.5)).rg - 0.5;
    vec2 inside = 4.0 * SpriteCorner * (1.0 - SpriteCorner);
    gl_FragColor = texture2D(Screen, (gl_FragCoord.xy + push * Strength * UnitSize * inside.x * inside.y) / ScreenSize);
}
