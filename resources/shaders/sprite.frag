flat in vec3 cornerAndDetail;
flat in vec3 shadeHazeSelected;

uniform sampler2D sheet;
uniform vec2 sheetSlots;

out vec4 fragment;

void main() {
#ifdef HIGH_QUALITY
    vec4 texel = textureLod(sheet, (cornerAndDetail.xy + gl_PointCoord) / sheetSlots, cornerAndDetail.z);
#else
    int detail = int(cornerAndDetail.z + 0.5);
    vec4 texel = texelFetch(sheet, ivec2((cornerAndDetail.xy + gl_PointCoord) * 128.0) >> detail, detail);
#endif
    if (texel.a < 0.42) discard;
    vec3 colour = mix(toLinear(texel.rgb) * shadeHazeSelected.x, vec3(0.92, 0.42, 0.02), shadeHazeSelected.z * 0.08);
    fragment = vec4(finished(colour, shadeHazeSelected.y), shadeHazeSelected.z);
}
