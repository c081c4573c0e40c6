// The sky over a level, and under the horizon a plain that is lost in the haze.

in vec2 screen;

uniform vec3 viewForward;
uniform vec3 viewRight; // These two reach the edge of the picture, one unit ahead of the eye.
uniform vec3 viewUp;
uniform float clouds;

out vec4 fragment;

void main() {
    vec3 direction = normalize(viewForward + viewRight * screen.x + viewUp * screen.y);
    float up = max(direction.y, 0.0);
    vec3 colour = mix(horizonLight, zenithLight, sqrt(min(up * 1.5, 1.0)));
vec2 overhead = direction.xz / (up + 0.14) * 1.3;
#ifdef HIGH_QUALITY
    float cloud = noiseAt(overhead) * 0.52 + noiseAt(overhead * 2.3) * 0.27 + noiseAt(overhead * 5.3) * 0.14 + noiseAt(overhead * 12.7) * 0.07;
#else
    float cloud = noiseAt(overhead) * 0.65 + noiseAt(overhead * 3.1) * 0.35;
#endif
    float thickness = smoothstep(0.0, 0.3, cloud - 0.88 + clouds * 0.85);
    vec3 cloudLight = skyLight * 0.6 + sunLight * 0.45 * (1.0 - 0.45 * thickness) + 0.15 - 0.2 * thickness * clouds;
    colour = mix(colour, cloudLight, min(thickness * 1.8, 1.0) * min(up * 7.0, 0.9));
    float toward = max(dot(direction, sunDirection), 0.0);
    float glow = toward * toward * toward;
    colour += sunLight * (0.14 * glow * glow + 3.0 * smoothstep(0.9995, 0.9998, toward) * (1.0 - thickness));
    float down = max(-direction.y, 0.0);
    colour = mix(colour, vec3(0.075, 0.092, 0.11), down / (down + 0.07));
    fragment = vec4(finished(colour, 0.0), 0.0);
}
