in vec2 surfaceUv;

uniform sampler2D colourTexture;

void main() {
#if defined(COLOUR_TEXTURE) && defined(CUTOUT)
    if (texture(colourTexture, surfaceUv).a * opacity < alphaCutoff) discard;
#elif defined(CUTOUT)
    if (opacity < alphaCutoff) discard;
#endif
}
