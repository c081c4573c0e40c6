// The X-ray view: every surface is faint, and stronger where it is seen edge on.
in vec3 world;
in float pastCut;
in vec3 smoothNormal;
in vec2 surfaceUv;
in vec3 vertexColour;

uniform vec3 eye;
uniform sampler2D tints;
uniform int firstSlot;

out vec4 fragment;

void main() {
    if (pastCut > 0.0) discard;
    int slot = firstSlot + gl_PrimitiveID;
    vec4 tint = texelFetch(tints, ivec2(slot & 4095, slot >> 12), 0);
    int flags = int(tint.a * 255.0 + 0.5);
    float grazing = 1.0 - abs(dot(normalize(cross(dFdx(world), dFdy(world))), normalize(eye - world)));
    bool singledOut = (flags & (selected | highlighted | previewed)) != 0;
    vec3 colour = singledOut ? vec3(0.96, 0.65, 0.14) : vec3(0.62, 0.8, 0.95);
    float strength = singledOut ? 0.2 : (flags & marked) != 0 ? 0.09 : 0.05;
    fragment = vec4(colour, strength * (0.7 + 2.2 * grazing * grazing));
}
