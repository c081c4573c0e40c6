// COLOUR_TEXTURE, NORMAL_TEXTURE, METAL_ROUGH_TEXTURE, CUTOUT, BLEND and BACKS_HIDDEN are defined for the appearances
// that have them.

in vec3 world;
in float pastCut;
in vec3 smoothNormal;
in vec2 surfaceUv;
in vec3 vertexColour;

uniform vec3 eye;
uniform vec3 baseColour;
uniform vec2 roughAndMetal;
uniform sampler2D metalRoughTexture;
uniform sampler2D colourTexture;
uniform sampler2D normalTexture;
uniform sampler2D tints;
uniform sampler2DShadow shadowMap;
uniform float shadowTexelM;
uniform int firstSlot;
uniform bool hatchesUnmarked;

// Its alpha is 1 where it is selected, for the outline.
out vec4 fragment;

const vec3 accent = vec3(0.92, 0.42, 0.02);

vec3 bumped(vec3 n) {
    vec2 slope = texture(normalTexture, surfaceUv).xy * 2.0 - 1.0;
    vec3 acrossX = cross(dFdy(world), n);
    vec3 acrossY = cross(n, dFdx(world));
    vec3 alongU = acrossX * dFdx(surfaceUv.x) + acrossY * dFdy(surfaceUv.x);
    vec3 alongV = acrossX * dFdx(surfaceUv.y) + acrossY * dFdy(surfaceUv.y);
    float scale = inversesqrt(max(max(dot(alongU, alongU), dot(alongV, alongV)), 1e-30));
    return normalize((alongU * slope.x - alongV * slope.y) * scale + n * sqrt(max(0.05, 1.0 - dot(slope, slope))));
}

void main() {
    if (pastCut > 0.0) discard;
    int slot = firstSlot + gl_PrimitiveID;
    vec4 tint = texelFetch(tints, ivec2(slot & 4095, slot >> 12), 0);
    int flags = int(tint.a * 255.0 + 0.5);
#ifdef BACKS_HIDDEN
    if (!gl_FrontFacing && (flags & marked) == 0) discard;
#endif

    vec3 albedo = baseColour * vertexColour;
    float alpha = opacity;
#ifdef COLOUR_TEXTURE
    vec4 texel = texture(colourTexture, surfaceUv);
    albedo *= toLinear(texel.rgb);
    alpha *= texel.a;
#endif
#ifdef CUTOUT
    // Whatever is drawn in a colour with a meaning is solid.
    if (isLeftOut((flags & coloured) != 0 && ((flags & marked) != 0 || alpha > 0.1) ? 1.0 : alpha)) discard;
#endif

    vec3 face = normalize(cross(dFdx(world), dFdy(world)));
    vec3 n = dot(smoothNormal, smoothNormal) > 0.01 ? normalize(smoothNormal) : face;
    n = dot(n, face) < 0.0 ? -n : n;
#ifdef NORMAL_TEXTURE
    n = bumped(n);
#endif
    vec3 toEye = normalize(eye - world);
    float sun = max(dot(n, sunDirection), 0.0) * sunlight(shadowMap, (shadowMatrix * vec4(world + face * shadowTexelM * 2.5, 1.0)).xyz);
    float facing = max(dot(n, toEye), 0.0);

    vec2 pattern = gl_FragCoord.xy / pixelScale;
    vec3 colour;
    if ((flags & coloured) != 0) {
        // Lit gently, so that the colour can be read off the legend.
        colour = toLinear(tint.rgb);
        if ((flags & spaced) != 0) {
            colour = mix(colour, vec3(0.8), 0.6 - 0.6 * smoothstep(0.7, 1.5, length(mod(pattern, 7.0) - 3.5)));
        }
        colour *= 0.42 + 0.36 * facing + 0.1 * n.y + 0.26 * sun;
    } else if (hatchesUnmarked) {
        float stripe = smoothstep(0.5, 1.5, abs(mod(pattern.x - pattern.y, 8.0) - 4.0));
        float shade = 0.3 + 0.5 * min(dot(albedo, vec3(0.33)), 0.3);
        colour = vec3(shade) * (0.74 + 0.26 * stripe) * (0.3 + 0.55 * facing + 0.12 * n.y + 0.5 * sun);
    } else {
        vec3 ambient = mix(vec3(0.17, 0.155, 0.14), vec3(0.42, 0.47, 0.56), n.y * 0.5 + 0.5) + 0.3 * facing;
        vec2 finish = roughAndMetal;
#ifdef METAL_ROUGH_TEXTURE
        finish *= texture(metalRoughTexture, surfaceUv).gb;
#endif
        // Metal has no matt colour. It mirrors the sky and the floor, the more sharply the smoother it is.
        vec3 mirrored = mix(ambient + 0.35 * sun, mix(vec3(0.3, 0.28, 0.26), vec3(0.95, 1.0, 1.1), smoothstep(-0.3, 0.5, reflect(-toEye, n).y)), 1.0 - 0.6 * finish.x);
        colour = albedo * mix(ambient + vec3(1.35, 1.25, 1.08) * sun, mirrored, finish.y) +
                 1.3 * sun * highlightOf(n, toEye, finish.x, mix(vec3(0.04), albedo, finish.y));
        // Bright surfaces roll off, so that a white model keeps its shape.
        colour = colour * 1.28 / (1.0 + 0.95 * max(colour.r, max(colour.g, colour.b)));
    }

    if ((flags & highlighted) != 0) {
        colour = (flags & coloured) != 0 ? colour + 0.04 : mix(colour, accent * (0.25 + 0.3 * facing + 0.4 * sun), 0.55);
    }
    if ((flags & previewed) != 0) {
        colour = mix(colour, accent, 0.55);
    }
    fragment = vec4(toScreen(colour), (flags & (selected | highlighted)) != 0 ? 1.0 : 0.0);
#ifdef TRANSLUCENT
    fragment.a = alpha;
#endif
}
