// COLOUR_TEXTURE, METAL_ROUGH_TEXTURE, CUTOUT, BLEND, BACKS_HIDDEN and FOLIAGE are defined for the looks that have them.

in vec3 world;
in vec3 smoothNormal;
in vec2 surfaceUv;
in vec3 vertexColour;
in vec4 hazeSelectedDepthSun;

uniform sampler2D colourTexture;
uniform sampler2D metalRoughTexture;
uniform vec2 roughAndMetal;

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
    float sun = max(dot(n, sunDirection), 0.0) * hazeSelectedDepthSun.w * nearSunlight(world, face);
#ifdef HIGH_QUALITY
    vec2 finish = roughAndMetal;
#ifdef METAL_ROUGH_TEXTURE
    finish *= texture(metalRoughTexture, surfaceUv).gb;
#endif
    vec3 toEye = normalize(eye - world);
    vec3 mirrored = mix(daylight(n, sun * 0.4), mix(skyLight * 0.4, horizonLight * 1.3, smoothstep(-0.3, 0.3, reflect(-toEye, n).y)), 1.0 - finish.x);
    colour = colour * mix(daylight(n, sun), mirrored, finish.y) + sunLight * sun * highlightOf(n, toEye, finish.x, mix(vec3(0.04), colour, finish.y));
#else
    colour *= daylight(n, sun);
#endif
    colour = throughWater(colour, world, hazeSelectedDepthSun.z);
#else
#ifdef HIGH_QUALITY
    // Some light gets through the leaves.
    colour *= daylight(smoothNormal, hazeSelectedDepthSun.w * (0.25 + nearSunlight(world + sunDirection * 0.25, sunDirection)) * 0.9);
#endif
    colour = hazeSelectedDepthSun.z > 0.0 ? vec3(0.06, 0.13, 0.19) : colour;
#endif
    colour = mix(colour, vec3(0.92, 0.42, 0.02), hazeSelectedDepthSun.y * 0.08);
    fragment = vec4(finished(colour, hazeSelectedDepthSun.x), hazeSelectedDepthSun.y);
#ifdef TRANSLUCENT
    fragment.a = alpha;
#endif
}
