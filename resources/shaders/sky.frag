// The sky over a level, and under the horizon a plain that is lost in the haze.

in vec2 screen;

uniform vec3 viewForward;
uniform vec3 viewRight; // These two reach the edge of the picture, one unit ahead of the eye.
uniform vec3 viewUp;
uniform sampler2D grainTexture;

out vec4 fragment;

void main() {
    vec3 direction = normalize(viewForward + viewRight * screen.x + viewUp * screen.y);
    float up = max(direction.y, 0.0);
    vec3 colour = mix(horizonLight, zenithLight, sqrt(min(up * 1.5, 1.0)));
#ifdef HIGH_QUALITY
    vec2 overhead = direction.xz / (up + 0.12) * 0.035;
    float cloud = textureLod(grainTexture, overhead, 4.0).r * 2.0 + textureLod(grainTexture, overhead * 2.3, 2.5).r;
    colour = mix(colour, vec3(0.95), smoothstep(1.5, 1.85, cloud) * min(up * 9.0, 0.8));
#endif
    float toward = max(dot(direction, sunDirection), 0.0);
    toward *= toward * toward;
    colour += vec3(0.3, 0.25, 0.14) * toward * toward;
    float down = max(-direction.y, 0.0);
    colour = mix(colour, vec3(0.075, 0.092, 0.11), down / (down + 0.07));
    fragment = vec4(finished(colour, 0.0), 0.0);
}
