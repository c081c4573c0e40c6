shader_type spatial;
render_mode world_vertex_coords;

uniform sampler2D heights : filter_nearest, repeat_disable;
uniform sampler2DArray shares : filter_linear, repeat_disable;
uniform sampler2DArray colours : source_color, filter_linear_mipmap_anisotropic;
uniform sampler2DArray normals : filter_linear_mipmap;
// For each surface: the layer and the channel of its shares, and the metres after which its textures repeat.
uniform vec3 surfaces[32];
uniform int surface_count;
uniform vec2 north_west;
uniform float cell_m;

varying vec3 place;
varying vec3 upward;

float height_at(ivec2 point, float otherwise) {
	float height = texelFetch(heights, clamp(point, ivec2(0), textureSize(heights, 0) - 1), 0).r;
	return isnan(height) ? otherwise : height;
}

void vertex() {
	ivec2 point = min(ivec2(round((VERTEX.xz - north_west) / cell_m)), textureSize(heights, 0) - 1);
	// Where there is no ground this is NaN, and the triangle is not drawn.
	float height = texelFetch(heights, point, 0).r;
	VERTEX.xz = north_west + vec2(point) * cell_m;
	VERTEX.y += height;
	NORMAL = normalize(vec3(height_at(point - ivec2(1, 0), height) - height_at(point + ivec2(1, 0), height), 2.0 * cell_m,
			height_at(point - ivec2(0, 1), height) - height_at(point + ivec2(0, 1), height)));
	place = VERTEX;
	upward = NORMAL;
}

void fragment() {
	vec2 on_map = ((place.xz - north_west) / cell_m + 0.5) / vec2(textureSize(heights, 0));
	vec2 per_x = dFdx(place.xz);
	vec2 per_y = dFdy(place.xz);
	vec3 colour = vec3(0.0);
	vec2 lean = vec2(0.0);
	for (int i = 0; i < surface_count; i++) {
		vec3 channels = textureLod(shares, vec3(on_map, surfaces[i].x), 0.0).rgb;
		float share = channels[int(surfaces[i].y)];
		if (share > 0.0) {
			float per_m = 1.0 / surfaces[i].z;
			vec3 near = vec3(place.xz * per_m, float(i));
			// A second, larger copy hides the repeats.
			vec3 far = vec3(place.zx * per_m * 0.137, float(i));
			colour += share * mix(textureGrad(colours, near, per_x * per_m, per_y * per_m).rgb,
					textureGrad(colours, far, per_x.yx * per_m * 0.137, per_y.yx * per_m * 0.137).rgb, 0.35);
			lean += share * (textureGrad(normals, near, per_x * per_m, per_y * per_m).rg * 2.0 - 1.0);
		}
	}
	ALBEDO = colour;
	ROUGHNESS = 1.0;
	SPECULAR = 0.1;
	NORMAL = normalize(mat3(VIEW_MATRIX) * (normalize(upward) + vec3(lean.x, 0.0, -lean.y) * 0.6));
}
