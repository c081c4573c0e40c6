// Puts the scene's picture on the screen: smoothed, with the selection's outline and the overlay.

in vec2 screen;

uniform sampler2D picture;
uniform sampler2D overlay;
uniform vec2 pictureTexel;
out vec4 fragment;

const vec3 outlineColour = vec3(1.0, 0.68, 0.16);

void main() {
    vec2 at = screen * 0.5 + 0.5;
    vec4 centre = texture(picture, at);
    vec3 colour = centre.rgb;

#ifndef HIGH_QUALITY
    // High quality draws a larger picture. Here, an edge is blurred along its own direction instead.
    vec4 lights = vec4(texture(picture, at + pictureTexel * vec2(-0.5, -0.5)).g, texture(picture, at + pictureTexel * vec2(0.5, -0.5)).g,
                       texture(picture, at + pictureTexel * vec2(-0.5, 0.5)).g, texture(picture, at + pictureTexel * vec2(0.5, 0.5)).g);
    vec2 gradient = vec2(dot(lights, vec4(-1, 1, -1, 1)), dot(lights, vec4(-1, -1, 1, 1)));
    float contrast = length(gradient);
    vec2 along = vec2(-gradient.y, gradient.x) / max(contrast, 1e-4) * pictureTexel * 0.8;
    vec3 blurred = (texture(picture, at + along).rgb + texture(picture, at - along).rgb) * 0.5;
    colour = mix(colour, blurred, 0.8 * smoothstep(0.03, 0.12, contrast));
#endif

    vec2 reach = pictureTexel * pixelScale * 1.5;
    float around = texture(picture, at + vec2(reach.x, 0)).a + texture(picture, at - vec2(reach.x, 0)).a +
                   texture(picture, at + vec2(0, reach.y)).a + texture(picture, at - vec2(0, reach.y)).a;
    colour = mix(colour, outlineColour, min(around, 1.0) * (1.0 - centre.a));

    vec4 drawn = texture(overlay, vec2(at.x, 1.0 - at.y));
    fragment = vec4(colour * (1.0 - drawn.a) + drawn.rgb, 1.0);
}
