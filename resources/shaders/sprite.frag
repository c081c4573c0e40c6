flat in vec3 slotAndDetail;
flat in vec3 cropped;
flat in vec3 shadeHazeSelected;

uniform sampler2D sheet;
uniform vec2 sheetSlots;

out vec4 fragment;

void main() {
    vec2 share = cropped.xy + gl_PointCoord * cropped.z;
    vec2 within = clamp(share, 0.0, 0.999);
    vec2 at = slotAndDetail.xy + within;
#ifdef HIGH_QUALITY
    vec4 texel = textureLod(sheet, at / sheetSlots, slotAndDetail.z);
#else
    int detail = int(slotAndDetail.z + 0.5);
    vec4 texel = texelFetch(sheet, ivec2(at * 128.0) >> detail, detail);
#endif
    if (texel.a < 0.42 || share != within) discard;
    vec3 colour = mix(toLinear(texel.rgb) * shadeHazeSelected.x, vec3(0.92, 0.42, 0.02), shadeHazeSelected.z * 0.08);
    fragment = vec4(finished(colour, shadeHazeSelected.y), shadeHazeSelected.z);
}
