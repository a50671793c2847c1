// It reads no picture, so it is simply laid over the screen.
varying vec2 SpriteCorner;
uniform vec3 Shade = vec3(0);
uniform float Strength = 0.6; // how far it covers the corners
uniform float Clear = 0.35; // the part of the way to a corner that stays clear

void main() {
    float away = length(SpriteCorner - 0.5) * sqrt(2.0);
    gl_FragColor = vec4(Shade, Strength * smoothstep(Clear, 1.05, away));
}
