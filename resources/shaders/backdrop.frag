// The sky and an endless ground with its grid. They lie behind every model, so a model is never cut off by the
// ground, and can be looked at from below.

in vec2 screen;

uniform vec3 eye;
uniform vec3 viewForward;
uniform vec3 viewRight; // These two reach the edge of the picture, one unit ahead of the eye.
uniform vec3 viewUp;
uniform float orthographicM; // The camera's distance, or 0 in perspective.
uniform float hazeM;
uniform float backdropLight; // Under 1 behind a see-through model, which would be lost against it.
uniform sampler2DShadow shadowMap;

out vec4 fragment;

const vec3 horizon = vec3(0.27, 0.315, 0.37);
const vec3 zenith = vec3(0.035, 0.075, 0.17);
const vec3 ground = vec3(0.092, 0.1, 0.108);

// Lines fade out as they crowd together.
float gridLines(vec2 at, vec2 pixel) {
    vec2 near = 1.0 - min(abs(fract(at + 0.5) - 0.5) / (pixel * pixelScale), 1.0);
    return max(near.x, near.y) * (1.0 - smoothstep(0.06, 0.4, max(pixel.x, pixel.y) * pixelScale));
}

void main() {
    vec3 offset = viewRight * screen.x + viewUp * screen.y;
    vec3 origin = eye + offset * orthographicM;
    vec3 direction = normalize(orthographicM > 0.0 ? viewForward : viewForward + offset);
    float reach = -origin.y / min(direction.y, -1e-6);
    vec3 point = origin + direction * reach;
    vec2 pixel = max(fwidth(point.xz), 1e-7);

    vec3 colour = mix(horizon, zenith, sqrt(clamp(direction.y * 1.6, 0.0, 1.0)));
    if (direction.y < -1e-4 && (reach > 0.0 || orthographicM > 0.0)) {
        vec3 surface = ground * (1.0 + 0.45 * gridLines(point.xz, pixel) + 0.6 * gridLines(point.xz / 10.0, pixel / 10.0));
        surface *= 0.4 + 0.6 * sunlight(shadowMap, (shadowMatrix * vec4(point, 1.0)).xyz);
        float haze = max(reach, 0.0) / hazeM;
        colour = mix(surface, horizon, haze * haze / (1.0 + haze * haze));
    } else if (orthographicM > 0.0) {
        // Seen level, the ground is a line.
        colour = origin.y > 0.0 ? mix(horizon, zenith, 0.5) : ground;
    } else if (direction.y < 0.0) {
        colour = mix(horizon, ground, sqrt(min(-direction.y * 4.0, 1.0)));
    }
    fragment = vec4(toScreen(colour * backdropLight), 0.0);
}
