// Lays the blurred picture over the screen, as two projectors would, so that nothing burns out to white.
uniform sampler2D Screen;
uniform sampler2D Texture;
uniform float Intensity = 1.2; // how strong the glow is

void main() {
    vec3 color = texture2D(Screen, gl_TexCoord[0].xy).rgb;
    vec3 glow = min(texture2D(Texture, gl_TexCoord[0].xy).rgb * Intensity, 1.0);
    gl_FragColor = vec4(color + glow - color * glow, 1);
}
