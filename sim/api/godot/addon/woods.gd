@tool
extends Node3D
## A level's trees and props: a MultiMesh for each kind, square and detail level.

const _SQUARE_M := 64.0
## The distances between which each detail level is drawn. 0 is no limit.
const _RANGES_M: Array[float] = [0.0, 90.0, 260.0, 0.0]
## Further than this from where the simulation says that a prop stood, an instance is another one.
const _SAME_PLACE_M := 0.05

# By kind and square: the MultiMeshes, and where their instances stood.
var _squares := {}
# For each prop that has moved, in the simulation's order: its MultiMeshes and its index.
var _moved: Array[Array] = []


## It takes the kinds' nodes out of the model.
func _init(kinds: Array, model: Node) -> void:
	name = "Woods"
	var meshes := {}
	for node in GlacisData.nodes_tagged(model, "kind"):
		var levels := node.find_children("*", "MeshInstance3D", false, false)
		if not levels.is_empty():
			meshes[int(node.get_meta("extras").id)] = levels.map(func(level: MeshInstance3D) -> Mesh: return level.mesh)
		node.free()
	for kind: Dictionary in kinds:
		if meshes.has(int(kind.id)):
			_add_kind(kind, meshes[int(kind.id)])


func move(moved: Array) -> void:
	for i in moved.size():
		if i == _moved.size():
			_moved.append(_find(moved[i].kind, moved[i].stood_at))
		for many: MultiMesh in _moved[i][0]:
			many.set_instance_transform(_moved[i][1], moved[i].transform)


func _add_kind(kind: Dictionary, meshes: Array) -> void:
	var by_square := {}
	for instance: Array in kind.instances:
		var turned := Basis(Vector3.UP, deg_to_rad(180.0 - instance[3])).scaled(Vector3.ONE * instance[4])
		var placement := Transform3D(turned, Vector3(instance[0], instance[1], instance[2]))
		by_square.get_or_add(_square_of(placement.origin), []).append(placement)
	var is_solid: bool = kind.anchoring == "fixed"
	var shape: Shape3D = meshes[0].create_trimesh_shape() if is_solid else null
	for square: Vector2i in by_square:
		var placements: Array = by_square[square]
		var drawn := range(meshes.size()).map(func(level: int) -> MultiMesh: return _add_level(meshes, level, placements))
		_squares[[kind.name, square]] = [drawn, placements.map(func(each: Transform3D) -> Vector3: return each.origin)]
		if is_solid:
			_add_solids(shape, placements)


func _add_level(meshes: Array, level: int, placements: Array) -> MultiMesh:
	var many := MultiMesh.new()
	many.transform_format = MultiMesh.TRANSFORM_3D
	many.mesh = meshes[level]
	many.instance_count = placements.size()
	var bounds := AABB(placements[0].origin, Vector3.ZERO)
	for i in placements.size():
		many.set_instance_transform(i, placements[i])
		bounds = bounds.merge(placements[i] * meshes[0].get_aabb())
	var node := MultiMeshInstance3D.new()
	node.multimesh = many
	# The distance is taken to the middle of these bounds, so the levels must share them. Trees fall within them.
	node.custom_aabb = bounds.grow(meshes[0].get_aabb().size.y)
	node.visibility_range_begin = _RANGES_M[level]
	node.visibility_range_end = _RANGES_M[level + 1] if level + 1 < meshes.size() else 0.0
	if level == 2:
		node.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(node)
	return many


func _add_solids(shape: Shape3D, placements: Array) -> void:
	var body := StaticBody3D.new()
	for placement: Transform3D in placements:
		var holder := body.create_shape_owner(body)
		body.shape_owner_set_transform(holder, placement)
		body.shape_owner_add_shape(holder, shape)
	add_child(body)


func _find(kind: String, stood_at: Vector3) -> Array:
	# The export rounds places to the millimetre, which can put one across the edge of a square.
	for nudge: Vector3 in [Vector3.ZERO, Vector3.ONE * 0.001]:
		var square: Array = _squares.get([kind, _square_of(stood_at + nudge)], [null, []])
		for i: int in square[1].size():
			if square[1][i].distance_to(stood_at) < _SAME_PLACE_M:
				return [square[0], i]
	return [[], 0]


static func _square_of(point: Vector3) -> Vector2i:
	return Vector2i((Vector2(point.x, point.z) / _SQUARE_M).floor())
