// Put in front of every shader, after its version line.

uniform vec3 sunDirection;
uniform mat4 shadowMatrix;
uniform float shadowTexel; // In the shadow map's own units.
uniform float pixelScale;  // Pixels of the scene's picture to one logical pixel.

// A gamma of 2 stands in for sRGB both ways, which is much cheaper on a software renderer.
vec3 toLinear(vec3 colour) { return colour * colour; }
vec3 toScreen(vec3 colour) { return sqrt(colour); }

// The sun's highlight on a surface, by the GGX model that glTF uses. `tint` is its reflectance when seen head on.
vec3 highlightOf(vec3 n, vec3 toEye, float roughness, vec3 tint) {
    vec3 between = normalize(toEye + sunDirection);
    float spread = max(roughness * roughness, 0.03);
    float facing = max(dot(n, between), 0.0);
    float falloff = facing * facing * (spread * spread - 1.0) + 1.0;
    float grazing = max(dot(between, sunDirection), 0.3);
    return tint * min(spread * spread / (falloff * falloff * grazing * grazing * (4.0 * roughness + 2.0)), 40.0);
}

// From 0 in shadow to 1 in the sun, for a point in the shadow map's own space.
float sunlight(sampler2DShadow map, vec3 inMap) {
    vec3 at = inMap * 0.5 + 0.5;
    at.z = min(at.z, 1.0) - shadowTexel;
#ifdef HIGH_QUALITY
    float sum = 0.0;
    for (int x = -1; x <= 1; ++x) {
        for (int y = -1; y <= 1; ++y) {
            sum += texture(map, at + vec3(x, y, 0.0) * shadowTexel * 1.3);
        }
    }
    return sum / 9.0;
#else
    return texture(map, at);
#endif
}

// The flags of Tint, in Scene.h.
const int coloured = 1;
const int spaced = 2;
const int selected = 4;
const int highlighted = 8;
const int previewed = 16;
const int marked = 32;
