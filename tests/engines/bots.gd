extends SceneTree
## Lets the bots of a project's own level fight for 30 s, and prints what happened.

var _world := GlacisWorld.new()
var _level := GlacisLevel.new()


func _initialize() -> void:
	_level.data = load("res://glacis/field/level.tres")
	_world.random_seed = 3
	_world.runs = false
	_world.add_child(_level)
	root.add_child(_world)
	_play.call_deferred()


func _play() -> void:
	_world.vehicle_sent_in.connect(func(vehicle: GlacisVehicle) -> void: print("sent in ", vehicle.name))
	_world.match_ended.connect(func(_winner: int, ending: String) -> void: print("ended by ", ending))
	for step in 30 * 120:
		_world.step()
	print("state ", _world.state_hash())
	quit()
