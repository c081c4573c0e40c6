// Put in front of the shaders of a level, after common.glsl.

uniform vec3 eye;
uniform float hazeM;
uniform float waterM;

const vec3 horizonLight = vec3(0.56, 0.65, 0.74);
const vec3 zenithLight = vec3(0.1, 0.25, 0.58);
const vec3 sunLight = vec3(1.5, 1.35, 1.08);
const vec3 skyLight = vec3(0.42, 0.49, 0.6);

// ModelPicture.cpp lights the sprites in the same way.
vec3 daylight(vec3 n, float sun) {
    return mix(vec3(0.27, 0.27, 0.25), skyLight, n.y * 0.5 + 0.5) + sunLight * sun;
}

// The shadow map covers the ground near the camera alone, and fades out toward its border.
float nearSunlight(sampler2DShadow map, vec3 world, vec3 inMap) {
    return mix(sunlight(map, world), 1.0, smoothstep(0.6, 0.95, dot(inMap, inMap)));
}

float hazeAt(vec3 world) {
    float depth = distance(eye, world) / hazeM;
    return depth / (1.0 + depth) * min(0.45 + depth, 1.0);
}

// Water is no surface of its own. Whatever lies under its level is seen through it.
vec3 throughWater(vec3 colour, vec3 world) {
    float depth = waterM - world.y;
    vec3 sight = normalize(world - eye);
    float down = max(-sight.y, 0.01);
    vec2 surface = world.xz - sight.xz * (depth / down);
    vec2 ripple = abs(fract(vec2(dot(surface, vec2(0.21, 0.13)), dot(surface, vec2(-0.09, 0.27)))) - 0.5);
    float sway = (abs(fract(surface.y * 0.7 + ripple.x * 1.7 + ripple.y) - 0.5) - 0.25) * 0.07 / (1.0 + distance(eye, world) / 60.0);
    float grazing = clamp(1.0 - down + sway, 0.0, 1.0);
    grazing *= grazing;
    vec3 body = mix(colour * vec3(0.6, 0.78, 0.8), vec3(0.018, 0.065, 0.09), depth / (depth + 0.9));
    vec3 water = mix(body, mix(zenithLight, horizonLight, grazing), 0.1 + 0.62 * grazing * grazing);
    return depth > 0.0 ? mix(colour, water, min(depth * 9.0, 1.0)) : colour;
}

vec3 finished(vec3 colour, float haze) {
    colour = mix(colour, horizonLight, haze);
    // Snow rolls off, and keeps its shape.
    return toScreen(colour * 1.12 / (1.0 + 0.35 * colour));
}
