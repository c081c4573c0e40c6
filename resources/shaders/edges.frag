in float pastCut;

out vec4 fragment;

void main() {
    if (pastCut > 0.0) discard;
    fragment = vec4(0.02, 0.03, 0.05, 0.22);
}
