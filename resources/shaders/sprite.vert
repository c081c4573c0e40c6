in vec3 vertexPosition;
in vec4 look; // Its size, slot, shade, and whether it is selected.
in vec3 crop;

uniform mat4 viewProjection;
uniform float pixelsPerM; // Of the picture, where w is 1.
uniform vec2 sheetSlots;

flat out vec3 slotAndDetail;
flat out vec3 cropped;
flat out vec3 shadeHazeSelected;

void main() {
    gl_Position = viewProjection * vec4(vertexPosition, 1.0);
    float wholePx = look.x * pixelsPerM / gl_Position.w;
    gl_PointSize = wholePx * crop.z;
    // A slot is 128 pixels wide. Past its fourth halving, it would run into the next.
    float detail = clamp(log2(128.0 / wholePx), 0.0, 4.0);
    slotAndDetail = vec3(mod(look.y, sheetSlots.x), floor((look.y + 0.5) / sheetSlots.x), detail);
    cropped = crop;
    shadeHazeSelected = vec3(look.z * (0.5 + 0.5 * hillShadeAt(vertexPosition).g), hazeAt(vertexPosition), look.w);
}
