// Keeps what is bright. Each of its pixels covers many of the screen's, and takes 16 so that small lights do not flicker.
uniform sampler2D Screen;
uniform vec2 ScreenSize;
uniform float Threshold = 0.65; // what is darker than this does not glow

void main() {
    vec3 sum = vec3(0);
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 4; x++) {
            vec3 color = texture2D(Screen, gl_TexCoord[0].xy + (vec2(x, y) - 1.5) / (4.0 * ScreenSize)).rgb;
            sum += color * smoothstep(Threshold, Threshold + 0.3, max(color.r, max(color.g, color.b)));
        }
    }
    gl_FragColor = vec4(sum / 16.0, 1);
}
