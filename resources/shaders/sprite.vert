in vec3 vertexPosition;
in vec4 look; // Its size, slot, shade, and whether it is selected.

uniform mat4 viewProjection;
uniform float pixelsPerM; // Of the picture, where w is 1.
uniform vec2 sheetSlots;

flat out vec3 cornerAndDetail;
flat out vec3 shadeHazeSelected;

void main() {
    gl_Position = viewProjection * vec4(vertexPosition, 1.0);
    gl_PointSize = vertexPosition.y < waterM ? 1.0 : look.x * pixelsPerM / gl_Position.w;
    // A slot is 128 pixels wide. Past its fourth halving, it would run into the next.
    float detail = clamp(log2(128.0 / gl_PointSize), 0.0, 4.0);
    cornerAndDetail = vec3(mod(look.y, sheetSlots.x), floor((look.y + 0.5) / sheetSlots.x), detail);
    shadeHazeSelected = vec3(look.z, hazeAt(vertexPosition), look.w);
}
