// WATER and LINES are defined where the level has water, and where the grid or the contours are shown.

in vec3 world;
in vec2 atlasUv;
in vec4 grainShares;
in float haze;

uniform sampler2D atlas;
uniform sampler2D grainTexture;
uniform sampler2DShadow shadowMap;
uniform float grainsPerM;
uniform vec2 lineSteps; // Of the chunks' grid and of the contours, in metres, or 0 for none.

out vec4 fragment;

// Lines at whole values, which fade out as they crowd together.
float linesAt(float value, float widthPx) {
    float pixel = max(fwidth(value), 1e-7) * pixelScale;
    return clamp(widthPx * 0.5 + 0.5 - abs(fract(value + 0.5) - 0.5) / pixel, 0.0, 1.0) * (1.0 - smoothstep(0.12, 0.4, pixel));
}

void main() {
    vec4 baked = texture(atlas, atlasUv);
    vec3 albedo = toLinear(baked.rgb);
    float fine = dot(texture(grainTexture, world.xz * grainsPerM), grainShares) - 0.5;
#ifdef HIGH_QUALITY
    fine += (dot(texture(grainTexture, mat2(0.8, 0.6, -0.6, 0.8) * world.xz * grainsPerM * 0.13), grainShares) - 0.5) * 0.55;
#endif
    albedo *= 1.0 + fine * vec3(1.25, 1.1, 1.0);
    float sun = baked.a * nearSunlight(shadowMap, world, (shadowMatrix * vec4(world, 1.0)).xyz);
    vec3 colour = albedo * (skyLight + sunLight * sun);
#ifdef WATER
    colour = throughWater(colour, world);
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
