in vec2 surfaceUv;

uniform sampler2D colourTexture;

void main() {
#if defined(COLOUR_TEXTURE) && defined(CUTOUT)
    if (texture(colourTexture, surfaceUv).a < 0.5) discard;
#endif
}
