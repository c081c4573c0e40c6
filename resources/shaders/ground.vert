in vec3 vertexPosition;
in vec2 texel;
in vec4 grain;

uniform mat4 viewProjection;
uniform vec2 atlasTexel;

out vec3 world;
out vec2 atlasUv;
out vec4 grainShares;
out float haze;

void main() {
    world = vertexPosition;
    atlasUv = (texel + 0.5) * atlasTexel;
    grainShares = grain;
    haze = hazeAt(world);
    gl_Position = viewProjection * vec4(world, 1.0);
}
