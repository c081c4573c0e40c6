// COLOUR_TEXTURE, CUTOUT, BLEND, BACKS_HIDDEN and FOLIAGE are defined for the looks that have them.

in vec3 world;
in vec3 smoothNormal;
in vec2 surfaceUv;
in vec3 vertexColour;
in vec2 hazeAndSelected;

uniform sampler2D colourTexture;
uniform sampler2DShadow shadowMap;
uniform float shadowTexelM;

out vec4 fragment;

void main() {
#ifdef BACKS_HIDDEN
    if (!gl_FrontFacing) discard;
#endif
    vec3 colour = vertexColour;
    float alpha = opacity;
#ifdef COLOUR_TEXTURE
    vec4 texel = texture(colourTexture, surfaceUv);
    colour *= toLinear(texel.rgb);
    alpha *= texel.a;
#endif
#ifdef FOLIAGE
    // Or leaves would thin out with the smaller copies of their texture.
    alpha *= 1.25;
#endif
#ifdef CUTOUT
    if (isLeftOut(alpha)) discard;
#endif
#ifndef FOLIAGE
    vec3 face = normalize(cross(dFdx(world), dFdy(world)));
    vec3 n = dot(smoothNormal, smoothNormal) > 0.01 ? normalize(smoothNormal) : face;
    n = dot(n, face) < 0.0 ? -n : n;
    vec3 outside = world + face * shadowTexelM * 2.5;
    colour *= daylight(n, max(dot(n, sunDirection), 0.0) * nearSunlight(shadowMap, outside, (shadowMatrix * vec4(outside, 1.0)).xyz));
    colour = throughWater(colour, world);
#else
    colour = world.y < waterM ? vec3(0.06, 0.13, 0.19) : colour;
#endif
    colour = mix(colour, vec3(0.92, 0.42, 0.02), hazeAndSelected.y * 0.08);
    fragment = vec4(finished(colour, hazeAndSelected.x), hazeAndSelected.y);
#ifdef TRANSLUCENT
    fragment.a = alpha;
#endif
}
