@tool
class_name GlacisVehicle
extends Node3D
## A vehicle. Anywhere under a GlacisWorld it joins the simulation where it stands, and leaves when it is freed.

## It has fired. The shell is a number for GlacisWorld.shell.
signal fired(shell: int)
## A shell has met its armour. The shot has "outcome", "verdict", "kill", "layers" and "damaged".
signal was_hit(shooter: GlacisVehicle, shot: Dictionary)
signal destroyed

const _LINKS_WITHIN_M := 70.0

@export var data: GlacisData:
	set(value):
		data = value
		if is_node_ready():
			_build()
## 0 is no team.
@export_range(0, 8) var team := 0
## Whether it fires back at whoever hits it.
@export var returns_fire := false
## A bot drives and fights by itself.
@export var is_bot := false
@export_range(0, 1) var skill := 0.7
## It drives through these points until it is told to drive.
@export var waypoints: PackedVector3Array

## Its number in the world, or -1 while it is in none.
var unit := -1
var world: GlacisWorld
## "name", "parts", "weapons", "boxes", "hit_points", and the corners "low" and "high".
var info: Dictionary
## As of this frame: "transform", "velocity", "turret_deg", "gun_deg", "hit_points", "kill" and "is_destroyed".
var state: Dictionary
## For a unit of the level: how it starts, exactly as the level has it.
var start: Dictionary
## The convex hull of its hull and tracks, for the engine's own rays and bodies.
var body: AnimatableBody3D

var _built: Node3D
var _parts: Array[Node3D] = []
var _links: MultiMeshInstance3D
var _shells: Array[Array] = []
var _is_charred := false


## Throttle and steering run from -1 to 1. A throttle of 0 brakes, and positive steering is to the right.
func drive(throttle: float, steer: float) -> void:
	_give({"throttle": throttle, "steer": steer})


## The target is a point, another GlacisVehicle, or null to hold still. The gunner allows for drop and lead.
func aim_at(target: Variant, weapon := 0) -> void:
	var aim: Variant = target.unit if target is GlacisVehicle else target
	_give({"aim": false if aim == null else aim, "weapon": weapon})


## Chooses which of a weapon's shells the gunner aims for.
func choose_shell(shell: int, weapon := 0) -> void:
	_give({"load": _shells[weapon][shell], "weapon": weapon})


## Fires one of a weapon's shells, as soon as it is loaded.
func fire(shell := 0, weapon := 0) -> void:
	_give({"fire": _shells[weapon][shell], "weapon": weapon})


func shell_name(shell: int, weapon := 0) -> String:
	return GlacisLibrary.shell_name(_shells[weapon][shell])


## For each of info.weapons: "muzzle", "direction", "reload_s", "rounds_left" and "can_fire".
func weapons() -> Array:
	return GlacisLibrary.world_weapons(world.handle, unit)


## For each of info.boxes, which are the crew, the modules and the tracks: "hit_points", "is_broken" and "is_burning".
func boxes() -> Array:
	return GlacisLibrary.world_boxes(world.handle, unit)


## How it would start in a world, from where it stands now.
func start_here() -> Dictionary:
	var forward := global_basis.z
	return {
		"name": "%s %d" % [name, get_instance_id()],
		"at": [global_position.x, global_position.z],
		"heading_deg": rad_to_deg(atan2(forward.x, -forward.z)),
		"team": team,
		"returns_fire": returns_fire,
		"is_bot": is_bot,
		"skill": skill,
		"waypoints": Array(waypoints).map(func(point: Vector3) -> Array: return [point.x, point.z]),
	}


## Takes its place and its pose from the simulation, carried on by the time since the last step.
func follow(ahead_s: float) -> void:
	state = GlacisLibrary.world_unit(world.handle, unit)
	global_transform = state.transform.translated(state.velocity * ahead_s)
	var placements: Array = GlacisLibrary.world_parts(world.handle, unit)
	var camera := get_viewport().get_camera_3d()
	var is_near := camera != null and camera.global_position.distance_to(global_position) < _LINKS_WITHIN_M
	var links := PackedFloat32Array()
	if is_near and not state.is_destroyed:
		links = GlacisLibrary.world_track_links(world.handle, unit)
	_show_links(links)
	for i in _parts.size():
		if _parts[i] != null:
			_parts[i].transform = placements[i]
			_parts[i].visible = info.parts[i].role != "track" or links.is_empty()
	if state.is_destroyed and not _is_charred:
		_char()


func _ready() -> void:
	_build()
	_join()


func _enter_tree() -> void:
	if is_node_ready():
		_join()


func _exit_tree() -> void:
	if world != null:
		world.remove_vehicle(self)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for carried in _shells:
			for shell: int in carried:
				GlacisLibrary.destroy(shell)


func _join() -> void:
	var above := get_parent()
	while above != null and above is not GlacisWorld:
		above = above.get_parent()
	if above != null and not info.is_empty() and not Engine.is_editor_hint():
		above.add_vehicle(self)


func _give(order: Dictionary) -> void:
	if world == null:
		push_error("%s is in no GlacisWorld" % name)
	elif not GlacisLibrary.world_give(world.handle, unit, order):
		push_error("%s: %s" % [name, GlacisLibrary.last_error()])


func _build() -> void:
	if _built != null:
		_built.free()
	if data == null or data.handle() == 0:
		return
	info = GlacisLibrary.vehicle_info(data.handle())
	_built = Node3D.new()
	add_child(_built, false, INTERNAL_MODE_FRONT)
	_add_parts()
	_add_links()
	_add_body()
	_shells.clear()
	for weapon: int in info.weapons.size():
		_shells.append([])
		for shell: int in info.weapons[weapon].shell_count:
			_shells[weapon].append(GlacisLibrary.vehicle_shell(data.handle(), weapon, shell))


## The parts are laid side by side, since the simulation places each in the vehicle's space.
func _add_parts() -> void:
	var model := data.model.instantiate()
	var by_id := {}
	for node in GlacisData.nodes_tagged(model, "part"):
		by_id[int(node.get_meta("extras").id)] = node
	_parts.clear()
	for part: Dictionary in info.parts:
		var node: Node3D = by_id.get(part.id)
		_parts.append(node)
		if node != null:
			node.owner = null
			node.get_parent().remove_child(node)
			node.position = part.pivot
	model.free()
	for node in _parts:
		if node != null:
			_built.add_child(node)


func _add_links() -> void:
	var steel := StandardMaterial3D.new()
	steel.albedo_color = Color(0.27, 0.24, 0.21)
	var link := BoxMesh.new()
	link.size.z = 0.85
	link.material = steel
	_links = MultiMeshInstance3D.new()
	_links.multimesh = MultiMesh.new()
	_links.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	_links.multimesh.mesh = link
	_built.add_child(_links)


func _add_body() -> void:
	var points := PackedVector3Array()
	for point: Array in data.description().collision.hulls[0].points:
		points.append(Vector3(point[0], point[1], point[2]))
	var hull := ConvexPolygonShape3D.new()
	hull.points = points
	var shape := CollisionShape3D.new()
	shape.shape = hull
	body = AnimatableBody3D.new()
	body.sync_to_physics = false
	body.add_child(shape)
	_built.add_child(body)


func _show_links(rows: PackedFloat32Array) -> void:
	_links.visible = not rows.is_empty()
	if _links.visible:
		@warning_ignore("integer_division")
		var count := rows.size() / 12
		if _links.multimesh.instance_count != count:
			_links.multimesh.instance_count = count
		_links.multimesh.buffer = rows


func _char() -> void:
	_is_charred = true
	var soot := StandardMaterial3D.new()
	soot.albedo_color = Color(0.09, 0.08, 0.075)
	for mesh: MeshInstance3D in _built.find_children("*", "MeshInstance3D", true, false):
		mesh.material_override = soot
