uniform sampler2D Screen;
uniform sampler2D Table; // 16 squares of 16 pixels: red runs across each, green down, and blue from square to square
uniform float Exposure = 0.0; // in stops
uniform float Contrast = 1.0;
uniform float Saturation = 1.0; // 0 is grey
uniform vec3 Shadows = vec3(1); // multiplies the dark parts
uniform vec3 Highlights = vec3(1); // multiplies the bright parts
uniform float Amount = 1.0; // 0 leaves the picture as it is

// At the middle of a pixel, and from no mipmap, so that the project's Filter does not matter.
vec3 Entry(vec3 cell) {
    cell = min(cell, 15.0);
    return texture2D(Table, (vec2(cell.b * 16.0 + cell.r, cell.g) + 0.5) / vec2(256, 16), -16.0).rgb;
}

vec3 LookUp(vec3 color) {
    vec3 cell = floor(color * 15.0);
    vec3 part = color * 15.0 - cell;
    vec3 sum = vec3(0);
    for (int i = 0; i < 8; i++) {
        vec3 corner = mod(floor(float(i) / vec3(1, 2, 4)), 2.0);
        vec3 weight = mix(1.0 - part, part, corner);
        sum += Entry(cell + corner) * weight.r * weight.g * weight.b;
    }
    return sum;
}

void main() {
    vec3 plain = texture2D(Screen, gl_TexCoord[0].xy).rgb;
    vec3 color = (plain * exp2(Exposure) - 0.5) * Contrast + 0.5;
    float brightness = dot(color, vec3(0.2126, 0.7152, 0.0722));
    color = mix(vec3(brightness), color, Saturation) * mix(Shadows, Highlights, clamp(brightness, 0.0, 1.0));
    gl_FragColor = vec4(mix(plain, LookUp(clamp(color, 0.0, 1.0)), Amount), 1);
}
