uniform float Glow;

void main() { gl_FragColor = gl_Color * Glow; }
