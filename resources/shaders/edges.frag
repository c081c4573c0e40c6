out vec4 fragment;

void main() {
    fragment = vec4(0.02, 0.03, 0.05, 0.22);
}
