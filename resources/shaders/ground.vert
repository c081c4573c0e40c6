in vec3 vertexPosition;
in vec2 texel;
in vec4 packedNormal;

uniform mat4 viewProjection;

out vec3 world;
out vec2 atlasAt; // In texels, with whole numbers at their middles.
out vec3 groundNormal;
out vec3 hazeSunRelief;

void main() {
    world = vertexPosition;
    atlasAt = texel;
    groundNormal = packedNormal.xyz * 2.0 - 1.0;
    vec4 hills = hillShadeAt(world);
    // From far above, hollows are darker and heights paler, as on a map.
    float far = smoothstep(60.0, 900.0, eye.y - world.y);
    float relief = 1.0 + (hills.b - 0.5) * (0.3 + 0.5 * far) + (hills.a - 0.45) * 0.5 * far;
    hazeSunRelief = vec3(hazeAt(world), hills.r, relief);
    gl_Position = viewProjection * vec4(world, 1.0);
}
