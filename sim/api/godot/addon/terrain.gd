@tool
extends StaticBody3D
## A level's ground. One flat patch is drawn many times, and the shader lifts it to the simulation's own heights.

const _PATCH_CELLS := 64
const _TEXTURE_PX := 512


func _init(data: GlacisData, info: Dictionary) -> void:
	name = "Terrain"
	position = info.north_west
	var heights: PackedFloat32Array = GlacisLibrary.level_heights(data.handle())
	_add_collision(heights, info)
	var material := _material(data, heights, info)
	var mesh := _patch(info.cell_m)
	var range_m: Array = data.description().terrain.height_range_m
	var side_m: float = _PATCH_CELLS * info.cell_m
	for row in range(0, info.rows - 1, _PATCH_CELLS):
		for column in range(0, info.columns - 1, _PATCH_CELLS):
			var patch := MeshInstance3D.new()
			patch.mesh = mesh
			patch.material_override = material
			patch.position = Vector3(column, 0, row) * info.cell_m
			patch.custom_aabb = AABB(Vector3(0, range_m[0], 0), Vector3(side_m, range_m[1] - range_m[0] + 1, side_m))
			add_child(patch)


# A height map's cells are 1 across and it can only be scaled evenly, so its heights are in cells too.
func _add_collision(heights: PackedFloat32Array, info: Dictionary) -> void:
	var cell_m: float = info.cell_m
	var in_cells := heights
	if cell_m != 1.0:
		in_cells = heights.duplicate()
		for i in in_cells.size():
			in_cells[i] /= cell_m
	var shape := HeightMapShape3D.new()
	shape.map_width = info.columns
	shape.map_depth = info.rows
	shape.map_data = in_cells
	var holder := CollisionShape3D.new()
	holder.shape = shape
	holder.scale = Vector3.ONE * cell_m
	holder.position = Vector3(info.columns - 1, 0, info.rows - 1) * cell_m / 2
	add_child(holder)


func _material(data: GlacisData, heights: PackedFloat32Array, info: Dictionary) -> ShaderMaterial:
	var map_paths: Array[String] = []
	var colours: Array[Image] = []
	var normals: Array[Image] = []
	var surfaces := PackedVector3Array()
	for surface: Dictionary in data.description().terrain.surfaces:
		if surface.has("colour_texture"):
			if surface.map not in map_paths:
				map_paths.append(surface.map)
			surfaces.append(Vector3(map_paths.find(surface.map), "rgb".find(surface.channel), surface.repeat_m))
			colours.append(_layer(data.image(surface.colour_texture)))
			normals.append(_layer(data.image(surface.normal_texture) if surface.has("normal_texture") else _flat()))
	var maps: Array[Image] = []
	maps.assign(map_paths.map(data.image))
	var height_image := Image.create_from_data(info.columns, info.rows, false, Image.FORMAT_RF, heights.to_byte_array())
	var material := ShaderMaterial.new()
	material.shader = preload("terrain.gdshader")
	material.set_shader_parameter("heights", ImageTexture.create_from_image(height_image))
	material.set_shader_parameter("shares", _stack(maps))
	material.set_shader_parameter("colours", _stack(colours))
	material.set_shader_parameter("normals", _stack(normals))
	material.set_shader_parameter("surfaces", surfaces)
	material.set_shader_parameter("surface_count", surfaces.size())
	material.set_shader_parameter("north_west", Vector2(position.x, position.z))
	material.set_shader_parameter("cell_m", info.cell_m)
	return material


static func _flat() -> Image:
	return Image.create_from_data(1, 1, false, Image.FORMAT_RGB8, PackedByteArray([128, 128, 255]))


static func _layer(image: Image) -> Image:
	image.resize(_TEXTURE_PX, _TEXTURE_PX, Image.INTERPOLATE_LANCZOS)
	image.generate_mipmaps()
	return image


static func _stack(images: Array[Image]) -> Texture2DArray:
	for image in images:
		image.convert(Image.FORMAT_RGBA8)
	var stack := Texture2DArray.new()
	stack.create_from_images(images)
	return stack


# It has a ring of vertices beyond its edge. They hang down as a skirt, which hides the cracks between detail levels.
static func _patch(cell_m: float) -> ArrayMesh:
	var vertices := PackedVector3Array()
	for row in range(-1, _PATCH_CELLS + 2):
		for column in range(-1, _PATCH_CELLS + 2):
			var within := Vector2i(column, row).clampi(0, _PATCH_CELLS)
			vertices.append(Vector3(within.x, 0 if within == Vector2i(column, row) else -3, within.y) * cell_m)
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	arrays[Mesh.ARRAY_INDEX] = _triangles(1)
	var coarser := {}
	for stride: int in [2, 4, 8]:
		coarser[stride * cell_m * 0.08] = _triangles(stride)
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], coarser)
	return mesh


# Each tile is split from its north-east corner to its south-west one, as the simulation splits it.
static func _triangles(stride: int) -> PackedInt32Array:
	var width := _PATCH_CELLS + 3
	var lines := [0] + range(1, width - 1, stride) + [width - 1]
	var indices := PackedInt32Array()
	for row in lines.size() - 1:
		for column in lines.size() - 1:
			var north: int = lines[row] * width
			var south: int = lines[row + 1] * width
			var west: int = lines[column]
			var east: int = lines[column + 1]
			indices.append_array([north + west, north + east, south + west, north + east, south + east, south + west])
	return indices
