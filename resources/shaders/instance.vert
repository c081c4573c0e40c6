// FOLIAGE is lit here, softly and from its own normals, whichever way a leaf faces.

in vec3 vertexPosition;
in vec3 normal;
in vec2 uv;
in vec4 colour;
in vec4 placementX;
in vec4 placementY;
in vec4 placementZ;
in vec2 shadeAndSelected;

uniform mat4 viewProjection;
uniform vec3 baseColour;

out vec3 world;
out vec3 smoothNormal;
out vec2 surfaceUv;
out vec3 vertexColour;
out vec2 hazeAndSelected;

void main() {
    mat3x4 placement = mat3x4(placementX, placementY, placementZ);
    world = vec4(vertexPosition, 1.0) * placement;
    smoothNormal = vec4(normal, 0.0) * placement / length(placementY.xyz);
    surfaceUv = uv;
    vertexColour = baseColour * colour.rgb * shadeAndSelected.x;
#ifdef FOLIAGE
    vec3 n = dot(normal, normal) > 0.01 ? smoothNormal : normalize(vec4(vertexPosition.x, 1.0, vertexPosition.z, 0.0) * placement);
    float facing = dot(n, sunDirection) * 0.5 + 0.5;
    vertexColour *= daylight(n, facing * facing);
#endif
    hazeAndSelected = vec2(hazeAt(world), shadeAndSelected.y);
    gl_Position = viewProjection * vec4(world, 1.0);
}
