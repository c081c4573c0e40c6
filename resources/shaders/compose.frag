// Puts the scene's picture on the screen: smoothed, with the selection's outline and the overlay.

in vec2 screen;

uniform sampler2D picture;
uniform sampler2D overlay;
uniform vec2 pictureTexel;
out vec4 fragment;

const vec3 outlineColour = vec3(1.0, 0.68, 0.16);

vec4 pictureAt(vec2 at, vec2 step) {
#ifdef HIGH_QUALITY
    return texture(picture, at + step * pictureTexel * pixelScale * 1.5);
#else
    // A software renderer fetches a texel several times faster than it filters one.
    return texelFetch(picture, ivec2(clamp(gl_FragCoord.xy + step, vec2(0.5), 1.0 / pictureTexel - 0.5)), 0);
#endif
}

#ifdef HIGH_QUALITY
uniform sampler2D pictureDepth;
uniform vec2 depthRangeM; // The near and far planes of a level in perspective, or else zero.
uniform float pixelsPerM; // Of the picture, one metre from the eye.

float distanceAt(ivec2 pixel) {
    float depth = texelFetch(pictureDepth, clamp(pixel, ivec2(0), textureSize(pictureDepth, 0) - 1), 0).r;
    return depthRangeM.x * depthRangeM.y / mix(depthRangeM.y, depthRangeM.x, depth);
}

// Ambient occlusion. Opposite samples are taken in pairs, so that a flat surface is not darkened at any slant.
float openness(vec2 at) {
    ivec2 pixel = ivec2(at / pictureTexel - 0.25);
    float own = distanceAt(pixel);
    float radiusM = 0.7 + own * 0.008;
    float hidden = 0.0;
    for (int i = 0; i < 14; ++i) {
        float reach = (float(i) + 2.0) / 15.0;
        ivec2 offset = ivec2(vec2(cos(float(i) * 2.4), sin(float(i) * 2.4)) * reach * min(radiusM * pixelsPerM / own, 90.0));
        vec2 others = vec2(distanceAt(pixel + offset), distanceAt(pixel - offset));
        float sunk = (own - 2.0 / (1.0 / others.x + 1.0 / others.y)) / (radiusM * reach);
        hidden += clamp(sunk - 0.25, 0.0, 1.0) * (1.0 - smoothstep(1.0, 3.0, (own - min(others.x, others.y)) / radiusM));
    }
    return 1.0 - min(hidden * 0.06, 0.4);
}
#endif

void main() {
    vec2 at = screen * 0.5 + 0.5;
    vec4 centre = pictureAt(at, vec2(0, 0));
    vec4 west = pictureAt(at, vec2(-1, 0));
    vec4 east = pictureAt(at, vec2(1, 0));
    vec4 south = pictureAt(at, vec2(0, -1));
    vec4 north = pictureAt(at, vec2(0, 1));
    vec3 colour = centre.rgb;

#ifdef HIGH_QUALITY
    colour *= depthRangeM.x > 0.0 ? openness(at) : 1.0;
#else
    // High quality draws a larger picture. Here, an edge is blurred along its own direction instead.
    vec2 contrast = abs(vec2(east.g - west.g, north.g - south.g));
    vec3 along = mix(east.rgb + west.rgb, north.rgb + south.rgb, contrast.x / max(contrast.x + contrast.y, 1e-4)) * 0.5;
    colour = mix(colour, along, 0.62 * smoothstep(0.02, 0.08, contrast.x + contrast.y));
#endif

    colour = mix(colour, outlineColour, min(west.a + east.a + south.a + north.a, 1.0) * (1.0 - centre.a));

    vec4 drawn = texelFetch(overlay, ivec2(vec2(at.x, 1.0 - at.y) * textureSize(overlay, 0)), 0);
    fragment = vec4(colour * (1.0 - drawn.a) + drawn.rgb, 1.0);
}
