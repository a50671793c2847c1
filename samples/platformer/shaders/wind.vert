// Sways a plant from its base. Phase differs for each plant, so they do not move as one.
attribute vec2 Corner;
attribute float Phase;
uniform float Time;
uniform float UnitSize;
uniform float Strength = 0.16; // metres, at the top
uniform float Speed = 2.2;

void main() {
    float height = 1.0 - Corner.y;
    float sway = sin(Time * Speed + Phase * 6.2832) * Strength * height;
    gl_Position = gl_ModelViewProjectionMatrix * (gl_Vertex + vec4(sway * UnitSize, 0.0, 0.0, 0.0));
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_FrontColor = gl_Color;
}
