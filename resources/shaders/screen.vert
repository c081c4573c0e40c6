// One triangle that covers the picture, at the far plane.

in vec3 vertexPosition;

out vec2 screen; // From -1 to 1.

void main() {
    screen = vertexPosition.xy;
    gl_Position = vec4(vertexPosition.xy, 1.0, 1.0);
}
