// A tent of three by three filtered samples of the picture before.
uniform sampler2D Texture;
uniform vec2 TextureSize;
uniform float Spread = 1.2; // how wide the glow is; past 2 it shows a pattern

void main() {
    vec3 sum = vec3(0);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            vec2 weight = 2.0 - abs(vec2(x, y));
            sum += texture2D(Texture, gl_TexCoord[0].xy + vec2(x, y) * Spread / TextureSize).rgb * weight.x * weight.y;
        }
    }
    gl_FragColor = vec4(sum / 16.0, 1);
}
