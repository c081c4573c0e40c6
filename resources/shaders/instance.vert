// FOLIAGE is lit softly and from its own normals, whichever way a leaf faces. At low quality that is done here.

in vec3 vertexPosition;
in vec3 normal;
in vec2 uv;
in vec4 colour;
in vec4 placementX;
in vec4 placementY;
in vec4 placementZ;
in vec3 shadeSelectedWater;
in vec3 tint;

uniform mat4 viewProjection;
uniform vec3 baseColour;

out vec3 world;
out vec3 smoothNormal;
out vec2 surfaceUv;
out vec3 vertexColour;
out vec4 hazeSelectedDepthSun;

void main() {
    mat3x4 placement = mat3x4(placementX, placementY, placementZ);
    world = vec4(vertexPosition, 1.0) * placement;
    smoothNormal = vec4(normal, 0.0) * placement / length(placementY.xyz);
    surfaceUv = uv;
    vertexColour = baseColour * tint * colour.rgb * shadeSelectedWater.x;
vec2 hills = hillShadeAt(world).rg;
    float sun = mix(hills.x, hills.y, clamp(vertexPosition.y / 12.0, 0.0, 0.7));
#ifdef FOLIAGE
    smoothNormal = dot(normal, normal) > 0.01 ? smoothNormal : normalize(vec4(vertexPosition.x, 1.0, vertexPosition.z, 0.0) * placement);
    float facing = dot(smoothNormal, sunDirection) * 0.5 + 0.5;
    sun *= facing * facing;
#ifndef HIGH_QUALITY
    vertexColour *= daylight(smoothNormal, sun);
#endif
#endif
    hazeSelectedDepthSun = vec4(hazeAt(world), shadeSelectedWater.y, max(waterM, shadeSelectedWater.z) - world.y, sun);
    gl_Position = viewProjection * vec4(world, 1.0);
}
