// WATER and LINES are defined where the level has water, and where the grid or the contours are shown.

in vec3 world;
in vec2 atlasAt;
in vec3 groundNormal;
in vec3 hazeSunRelief;

uniform sampler2D atlas; // These two are the picture and the cover of GroundTile.
uniform sampler2D cover;
uniform vec2 atlasTexel;
uniform sampler2DArray details; // These two are those of SurfaceTexture.
uniform sampler2DArray finishes;
uniform vec4 surfaces[32]; // The mean colour, and the repeats in a metre.
uniform float natural;     // 0 while an analysis colours the ground.
uniform vec2 lineSteps;    // Of the chunks' grid and of the contours, in metres, or 0 for none.

out vec4 fragment;

// Lines at whole values, which fade out as they crowd together.
float linesAt(float value, float widthPx) {
    float pixel = max(fwidth(value), 1e-7) * pixelScale;
    return clamp(widthPx * 0.5 + 0.5 - abs(fract(value + 0.5) - 0.5) / pixel, 0.0, 1.0) * (1.0 - smoothstep(0.12, 0.4, pixel));
}

// On a cliff, textures are laid on from the side.
vec2 fromTheSide() {
    return abs(groundNormal.x) > abs(groundNormal.z) ? vec2(world.z, -world.y) : vec2(world.x, -world.y);
}

#ifdef HIGH_QUALITY
// Two copies at different scales take turns, so that no repeat shows.
vec4 layerAt(sampler2DArray layers, float surface, float turn) {
    float perM = surfaces[int(surface)].w;
    vec4 above = mix(texture(layers, vec3(world.xz * perM, surface)), texture(layers, vec3(world.xz * perM * 0.79 + 0.37, surface)), turn);
    return mix(texture(layers, vec3(fromTheSide() * perM, surface)), above, smoothstep(0.62, 0.78, groundNormal.y));
}

// Finds the two surfaces that meet here, and the second one's share.
vec3 surfacesHere() {
    vec3 own = texelFetch(cover, ivec2(atlasAt + 0.5), 0).rgb;
    vec2 pair = vec2(own.r, own.b > 0.0 ? own.g : -1.0);
    vec2 weights = vec2(0.0);
    for (int corner = 0; corner < 4; ++corner) {
        ivec2 offset = ivec2(corner & 1, corner >> 1);
        vec3 other = texelFetch(cover, ivec2(atlasAt) + offset, 0).rgb;
        pair.y = pair.y >= 0.0 ? pair.y : other.r != pair.x ? other.r : other.b > 0.0 ? other.g : -1.0;
        vec2 nearness = 1.0 - abs(fract(atlasAt) - vec2(offset));
        weights += nearness.x * nearness.y * (vec2(equal(pair, other.rr)) * (1.0 - other.b) + vec2(equal(pair, other.gg)) * other.b);
    }
    return vec3(round(max(pair, 0.0) * 255.0), weights.y / (weights.x + weights.y + 1e-5));
}
#endif

void main() {
    vec2 atlasUv = (atlasAt + 0.5) * atlasTexel;
    vec4 baked = texture(atlas, atlasUv);
    vec3 albedo = toLinear(baked.rgb) * hazeSunRelief.z;
    float haze = hazeSunRelief.x;
#ifdef HIGH_QUALITY
    vec3 meeting = surfacesHere();
    float turn = smoothstep(0.35, 0.65, noiseAt(world.xz * 0.11));
    vec4 first = layerAt(details, meeting.x, turn);
    vec4 second = layerAt(details, meeting.y, turn);
    // Near by, the higher of the two textures wins, which gives roads and fields a crisp, ragged edge.
    float crispness = natural * (1.0 - smoothstep(0.25, 1.0, length(fwidth(atlasAt))));
    float share = mix(meeting.z, smoothstep(0.36, 0.64, meeting.z + (second.a - first.a) * 1.6 * meeting.z * (1.0 - meeting.z)), crispness);
    vec3 firstMean = surfaces[int(meeting.x)].rgb + 0.002;
    vec3 secondMean = surfaces[int(meeting.y)].rgb + 0.002;
    albedo *= 4.0 * mix(toLinear(first.rgb) * firstMean, toLinear(second.rgb) * secondMean, share) / mix(firstMean, secondMean, meeting.z);
    vec3 finish = mix(layerAt(finishes, meeting.x, turn), layerAt(finishes, meeting.y, turn), share).rgb;
    vec3 n = normalize(groundNormal);
    vec3 bumped = normalize(n + vec3(finish.x - 0.5, 0.0, 0.5 - finish.y) * 1.6);
    float sun = max(baked.a + dot(bumped - n, sunDirection) * min(baked.a * 3.0, 1.0), 0.0) * hillShadeAt(world).r * nearSunlight(world, vec3(0.0));
    vec3 colour = albedo * (skyLight + sunLight * sun) + sunLight * sun * highlightOf(bumped, normalize(eye - world), finish.z, vec3(0.025));
#else
    // The texel is picked off centre by a zigzag, which hides the squares, and the texture is bent so that its
    // repeats do not line up.
    vec2 zigzag = abs(fract(world.zx * vec2(1.7, 1.3) + world.xz * 0.6) - 0.5) - 0.25;
    float surface = round(texelFetch(cover, ivec2(atlasAt + 0.5 + zigzag * 1.6), 0).r * 255.0);
    vec2 at = groundNormal.y > 0.68 ? world.xz + abs(fract(world.zx * vec2(0.013, 0.017)) - 0.5) * 9.0 : fromTheSide();
    albedo *= 4.0 * toLinear(texture(details, vec3(at * surfaces[int(surface)].w, surface)).rgb);
    vec3 colour = albedo * (skyLight + sunLight * (baked.a * hazeSunRelief.y * nearSunlight(world, vec3(0.0))));
#endif
#ifdef WATER
    colour = throughWater(colour, world, max(waterM - world.y, texture(cover, atlasUv).a * 8.0 - 1.0));
#endif
#ifdef LINES
    if (lineSteps.y > 0.0) {
        // Ground that is level at a contour's very height would be covered by it.
        float height = world.y / lineSteps.y + 0.003;
        colour = mix(colour, vec3(0.03, 0.015, 0.005), max(linesAt(height, 0.8) * 0.6, linesAt(height / 5.0, 1.8) * 0.85));
    }
    if (lineSteps.x > 0.0) {
        colour = mix(colour, vec3(0.9), max(linesAt(world.x / lineSteps.x, 1.0), linesAt(world.z / lineSteps.x, 1.0)) * 0.4);
    }
#endif
    fragment = vec4(finished(colour, haze), 0.0);
}
