extends SceneTree
## Plays duel.gtrial through the add-on's nodes, in a project that was exported from the firing range, and prints what
## check.c does. Then it checks what the level was given, and that vehicles can come and go.

var _world := GlacisWorld.new()
var _level := GlacisLevel.new()
var _heard: Array[String] = []


func _initialize() -> void:
	_level.data = load("res://glacis/range/level.tres")
	_level.has_units = false
	_world.rules = "realistic"
	_world.random_seed = 5
	_world.runs = false
	_world.add_child(_level)
	root.add_child(_world)
	_play.call_deferred()


func _add(start: Dictionary, at := Vector3.ZERO) -> GlacisVehicle:
	var vehicle := GlacisVehicle.new()
	vehicle.data = load("res://glacis/range/vehicles/tank.tres")
	vehicle.start = start
	vehicle.position = at
	_world.add_child(vehicle)
	return vehicle


func _run_for(steps: int) -> void:
	for i in steps:
		_world.step()


func _play() -> void:
	var gunner := _add({"name": "Gunner", "at": [192, 400]})
	var target := _add({"name": "Target", "at": [180, 200], "heading_deg": 90})
	_world.shot_fired.connect(func(_shooter: GlacisVehicle, _shell: int) -> void: _heard.append("fired"))
	target.was_hit.connect(func(_shooter: GlacisVehicle, shot: Dictionary) -> void: _heard.append(shot.outcome))
	gunner.aim_at(target)
	target.drive(0.3, 0)
	_run_for(600)
	gunner.fire()
	_run_for(240)
	target.follow(0)
	print("state ", _world.state_hash())
	print("heard ", "|".join(_heard))
	print("target %.2f %.2f" % [target.position.x, target.position.z])

	var near := _add({}, Vector3(192, 0, 360))
	_world.vehicle_killed.connect(func(victim: GlacisVehicle, killer: GlacisVehicle) -> void: print("killed ", victim == near and killer == gunner))
	gunner.aim_at(near)
	for i in 12:
		_run_for(1200)
		if not near.state.is_destroyed:
			gunner.fire()
	near.free()
	print("vehicles ", _world.vehicles.size())

	await physics_frame
	await physics_frame
	var space := _level.get_world_3d().direct_space_state
	var furthest_m := 0.0
	for point: Vector2 in [Vector2(20.3, 30.6), Vector2(250.1, 77.7), Vector2(360.4, 500.2)]:
		var ray := PhysicsRayQueryParameters3D.create(Vector3(point.x, 500, point.y), Vector3(point.x, -500, point.y))
		furthest_m = maxf(furthest_m, absf(space.intersect_ray(ray).position.y - _level.height_at(point.x, point.y)))
	print("ground within 5 cm ", furthest_m < 0.05)
	print("roof ", space.intersect_ray(PhysicsRayQueryParameters3D.create(Vector3(155, 99, 305), Vector3(155, -99, 305))).position.y > 8)
	var instances := 0
	for node: MultiMeshInstance3D in _level.find_child("Woods", true, false).find_children("*", "MultiMeshInstance3D", true, false):
		instances += node.multimesh.instance_count if node.visibility_range_begin == 0 else 0
	print("instances ", instances)
	print("objectives ", get_nodes_in_group("glacis_objective").map(func(node: Node) -> String: return node.name))
	quit()
