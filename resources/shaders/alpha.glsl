// For the fragment shaders of surfaces. One that blends is drawn twice: first where it is solid, and then, with
// TRANSLUCENT, the rest over whatever is behind it.

#ifdef CUTOUT
uniform float opacity;
uniform float alphaCutoff;
#else
const float opacity = 1.0;
#endif

bool isLeftOut(float alpha) {
#if defined(TRANSLUCENT)
    return alpha >= 0.98 || alpha < 0.004;
#elif defined(BLEND)
    return alpha < 0.98;
#elif defined(CUTOUT)
    return alpha < alphaCutoff;
#else
    return false;
#endif
}
