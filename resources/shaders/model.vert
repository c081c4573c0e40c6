in vec3 vertexPosition;
in vec3 normal;
in vec2 uv;
in vec4 colour;

uniform mat4 placement;
uniform mat4 viewProjection;
uniform float depthNudge;
uniform vec4 cutPlane;

out vec3 world;
out float pastCut;
out vec3 smoothNormal;
out vec2 surfaceUv;
out vec3 vertexColour;

void main() {
    world = (placement * vec4(vertexPosition, 1.0)).xyz;
    smoothNormal = mat3(placement) * normal / length(placement[0].xyz);
    pastCut = dot(world, cutPlane.xyz) - cutPlane.w;
    surfaceUv = uv;
    vertexColour = colour.rgb;
    gl_Position = viewProjection * vec4(world, 1.0);
    gl_Position.z -= depthNudge * gl_Position.w;
}
