// Put in front of the shaders of a level, after common.glsl.

uniform vec3 eye;
uniform float hazeM;
uniform float waterM; // The sea.

// These are the members of Daylight.
uniform vec3 horizonLight;
uniform vec3 zenithLight;
uniform vec3 sunLight;
uniform vec3 skyLight;

uniform sampler2D hillShade;
uniform vec4 hillShadeFrame; // Its corner, and one over its size.

uniform sampler2DShadow shadowMap;
uniform float shadowTexelM;
#ifdef HIGH_QUALITY
uniform sampler2DShadow nearShadowMap;
uniform sampler2DShadow middleShadowMap;
uniform mat4 nearShadowMatrix;
uniform mat4 middleShadowMatrix;
uniform float nearTexelM;
uniform float middleTexelM;
#endif

// ModelPicture.cpp lights the sprites in the same way.
vec3 daylight(vec3 n, float sun) {
    return mix(skyLight * 0.4 + sunLight * vec3(0.07, 0.07, 0.04), skyLight, n.y * 0.5 + 0.5) + sunLight * sun;
}

// The channels are those of HillShade.
vec4 hillShadeAt(vec3 world) {
    return textureLod(hillShade, (world.xz - hillShadeFrame.xy) * hillShadeFrame.zw, 0.0);
}

// The shadows of trees, buildings and vehicles, from the finest map that covers the point. The widest fades out
// toward its border.
float nearSunlight(vec3 world, vec3 n) {
    vec3 inMap;
#ifdef HIGH_QUALITY
    inMap = (nearShadowMatrix * vec4(world + n * nearTexelM * 2.5, 1.0)).xyz;
    if (dot(inMap.xy, inMap.xy) < 0.9 && abs(inMap.z) < 1.0) return sunlight(nearShadowMap, inMap);
    inMap = (middleShadowMatrix * vec4(world + n * middleTexelM * 2.5, 1.0)).xyz;
    if (dot(inMap.xy, inMap.xy) < 0.9 && abs(inMap.z) < 1.0) return sunlight(middleShadowMap, inMap);
#endif
    inMap = (shadowMatrix * vec4(world + n * shadowTexelM * 2.5, 1.0)).xyz;
    return mix(sunlight(shadowMap, inMap), 1.0, smoothstep(0.6, 0.95, dot(inMap, inMap)));
}

float hazeAt(vec3 world) {
    float depth = distance(eye, world) / hazeM;
    return depth / (1.0 + depth) * min(0.3 + depth, 1.0);
}

// From 0 to 1, with a bump about every unit.
float noiseAt(vec2 at) {
    vec2 share = smoothstep(0.0, 1.0, fract(at));
    vec4 x = mod(floor(at.x) + vec4(0, 1, 0, 1), 289.0);
    vec4 y = mod(floor(at.y) + vec4(0, 0, 1, 1), 289.0);
    vec4 mixed = mod((x * 34.0 + 1.0) * x, 289.0) + y;
    vec4 corners = fract(mod((mixed * 34.0 + 1.0) * mixed, 289.0) / 41.0);
    return mix(mix(corners.x, corners.y, share.x), mix(corners.z, corners.w, share.x), share.y);
}

// Water is no surface of its own. Whatever lies that deep under it is seen through it.
vec3 throughWater(vec3 colour, vec3 world, float depth) {
    vec3 sight = normalize(world - eye);
    float down = max(-sight.y, 0.01);
    vec2 surface = world.xz - sight.xz * min(depth / down, 30.0);
    float nearness = 1.0 / (1.0 + distance(eye, world) / 60.0);
#ifdef HIGH_QUALITY
    vec2 lean = (vec2(noiseAt(surface * 1.1), noiseAt(surface.yx * 1.3 + 7.0)) + vec2(noiseAt(surface * 3.1), noiseAt(surface.yx * 3.7)) * 0.5 - 0.75) * 0.13 * nearness;
    float sway = dot(lean, sight.xz);
    vec3 glint = sunLight * highlightOf(normalize(vec3(lean.x, 1.0, lean.y)), -sight, 0.2, vec3(0.01));
#else
    vec2 ripple = abs(fract(vec2(dot(surface, vec2(0.21, 0.13)), dot(surface, vec2(-0.09, 0.27)))) - 0.5);
    float sway = (abs(fract(surface.y * 0.7 + ripple.x * 1.7 + ripple.y) - 0.5) - 0.25) * 0.07 * nearness;
    vec3 glint = vec3(0.0);
#endif
    float grazing = clamp(1.0 - down + sway, 0.0, 1.0);
    grazing *= grazing;
    vec3 body = mix(colour * vec3(0.6, 0.78, 0.8), vec3(0.018, 0.06, 0.07), depth / (depth + 0.6));
    vec3 water = mix(body, mix(zenithLight, horizonLight, grazing), 0.13 + 0.5 * grazing * grazing) + glint;
    return depth > 0.0 ? mix(colour, water, min(depth * 9.0, 1.0)) : colour;
}

// Adds the haze, and maps the light to the screen with a film's curve: deep in the shadows, and rolling off in the
// highlights.
vec3 finished(vec3 colour, float haze) {
    colour = mix(colour, horizonLight, haze) * 0.88;
    return toScreen(colour * (colour * 1.2 + 0.11) / (colour * (colour * 1.05 + 0.58) + 0.15));
}
