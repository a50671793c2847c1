uniform sampler2D Screen;
uniform vec2 ScreenSize;
uniform float Lines = 180.0;
uniform float Curve = 0.05; // 0 is flat. The mouse does not follow the curve
uniform float Scan = 0.35; // how dark it is between the lines
uniform float Mask = 0.12; // how much the stripes of red, green and blue show

void main() {
    vec2 level = gl_TexCoord[0].xy * 2.0 - 1.0;
    vec2 bent = level * (1.0 + Curve * level.yx * level.yx);
    vec2 place = bent * 0.5 + 0.5;
    // The three beams miss each other more towards the sides.
    vec2 miss = vec2(bent.x * 0.25 * ScreenSize.y / (Lines * ScreenSize.x), 0);
    vec3 color = vec3(texture2D(Screen, place + miss).r, texture2D(Screen, place).g, texture2D(Screen, place - miss).b);

    // Lines that the window has too few pixels for would only make bands.
    float scan = Scan * smoothstep(1.5, 3.0, ScreenSize.y / Lines);
    color *= 1.0 + scan * (0.15 - 0.5 * cos(place.y * Lines * 6.2832) - 0.15 * (1.0 - color.g));
    color *= 1.0 + Mask * cos(6.2832 * (floor(gl_FragCoord.x) - vec3(0, 1, 2)) / 3.0);

    vec2 inside = smoothstep(0.0, 3.0, (1.0 - abs(bent)) * ScreenSize / 2.0 + 1.0);
    gl_FragColor = vec4(color * inside.x * inside.y * (1.0 - 0.12 * dot(bent, bent)), 1);
}
