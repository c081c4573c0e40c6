// Put in front of every shader, after its version line.

uniform vec3 sunDirection;
uniform mat4 shadowMatrix;
uniform float shadowTexel; // In the shadow map's own units.
uniform float pixelScale;  // Pixels of the scene's picture to one logical pixel.

// A gamma of 2 stands in for sRGB both ways, which is much cheaper on a software renderer.
vec3 toLinear(vec3 colour) { return colour * colour; }
vec3 toScreen(vec3 colour) { return sqrt(colour); }

// From 0 in shadow to 1 in the sun.
float sunlight(sampler2DShadow map, vec3 world) {
    vec3 at = (shadowMatrix * vec4(world, 1.0)).xyz * 0.5 + 0.5;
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
