// A sky whose colours, from the top down, are an array.
uniform vec3 Bands[4];
varying vec2 SpriteCorner;

void main() {
    vec3 color = Bands[0];
    for (int i = 1; i < 4; i++) color = mix(color, Bands[i], clamp(SpriteCorner.y * 3.0 - float(i - 1), 0.0, 1.0));
    gl_FragColor = vec4(color, 1);
}
