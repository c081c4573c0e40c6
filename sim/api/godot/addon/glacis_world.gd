class_name GlacisWorld
extends Node3D
## Runs the simulation that the Glacis editor plays, on the GlacisLevel that is its child.

## The shell is a number for shell().
signal shot_fired(shooter: GlacisVehicle, shell: int)
## The shot has "outcome", "verdict", "kill", "layers" and "damaged". The shooter is null if it has left.
signal vehicle_hit(victim: GlacisVehicle, shooter: GlacisVehicle, shot: Dictionary)
## The killer is whoever last hit it, or null.
signal vehicle_killed(victim: GlacisVehicle, killer: GlacisVehicle)
## Anything to see or hear. It has "kind", "at", "direction", "unit", "shell" and "is_bullet".
signal happened(event: Dictionary)
## One of the level's triggers has added a bot.
signal vehicle_sent_in(vehicle: GlacisVehicle)
## The winner is a team, or 0 for a draw. The ending is "capture", "elimination", "time-limit" or "trigger".
signal match_ended(winner: int, ending: String)

const STEP_S := 1.0 / 120.0
## After a longer frame than this the game slows down, and does not fall further behind.
const _LONGEST_FRAME_S := 0.25

## "simple", "arcade", "physical" or "realistic". If empty, the level's rules are used.
@export var rules := ""
## With -1 there are no rolls and no dispersion, and with 0 each run has a seed of its own.
@export var random_seed := 0
## Turn this off to call step() yourself.
@export var runs := true

## For GlacisLibrary.
var handle := 0
var level: GlacisLevel
var steps := 0
## By their numbers.
var vehicles := {}
## The level's match, which is empty until the world has a bot: "time_limit_s", "capture_s", "ending", "winner", and
## "teams", each with "team", "units_left" and "held_s".
var standing := {}

var _owed_s := 0.0
var _last_attackers := {}
# Of every unit that there has been, by its number.
var _unit_data: Array[GlacisData] = []


## "position", "velocity", "range_m", "struck", "shooter", "weapon", "victim" and "is_flying".
func shell(number: int) -> Dictionary:
	return GlacisLibrary.world_shell(handle, number)


## Two runs that have the same hash are in the same state.
func state_hash() -> String:
	return GlacisLibrary.world_state_hash(handle)


## Vehicles far from this one are simulated in less detail.
func focus_on(vehicle: GlacisVehicle) -> void:
	GlacisLibrary.world_set_focus(handle, vehicle.unit)


func step() -> void:
	steps += 1
	var events: Array = GlacisLibrary.world_step(handle)
	for unit in range(_unit_data.size(), GlacisLibrary.world_unit_count(handle)):
		_show_sent_in(unit)
	for event: Dictionary in events:
		happened.emit(event)
		var vehicle: GlacisVehicle = vehicles.get(event.unit)
		if vehicle != null:
			_announce(event, vehicle)
	_follow_match()


## A vehicle calls this by itself, as it enters the tree.
func add_vehicle(vehicle: GlacisVehicle) -> void:
	if vehicle.unit < 0:
		var start := vehicle.start_here() if vehicle.start.is_empty() else vehicle.start
		vehicle.unit = GlacisLibrary.world_add_unit(handle, vehicle.data.handle(), start)
	if vehicle.unit < 0:
		push_error("%s: %s" % [vehicle.name, GlacisLibrary.last_error()])
		return
	_unit_data.resize(maxi(_unit_data.size(), vehicle.unit + 1))
	_unit_data[vehicle.unit] = vehicle.data
	vehicle.world = self
	vehicles[vehicle.unit] = vehicle
	vehicle.follow(0.0)


## A vehicle calls this by itself, as it leaves the tree.
func remove_vehicle(vehicle: GlacisVehicle) -> void:
	GlacisLibrary.world_remove_unit(handle, vehicle.unit)
	vehicles.erase(vehicle.unit)
	vehicle.world = null
	vehicle.unit = -1


# The world is made before its children are ready, since they join it then.
func _enter_tree() -> void:
	for child in get_children():
		level = child if child is GlacisLevel else level
	if level == null or level.data == null:
		push_error("%s needs a GlacisLevel with data as its child" % name)
		return
	var own_rules: int = 0 if rules.is_empty() else GlacisLibrary.rules_load(rules)
	if own_rules != 0 or rules.is_empty():
		handle = GlacisLibrary.world_create(level.data.handle(), own_rules, randi() if random_seed == 0 else random_seed)
	if handle == 0:
		push_error("%s: %s" % [name, GlacisLibrary.last_error()])
	GlacisLibrary.destroy(own_rules)


func _exit_tree() -> void:
	GlacisLibrary.destroy(handle)
	handle = 0
	standing = {}
	_unit_data.clear()


func _process(delta: float) -> void:
	if handle == 0:
		return
	_owed_s += minf(delta, _LONGEST_FRAME_S) if runs else 0.0
	while _owed_s >= STEP_S:
		_owed_s -= STEP_S
		step()
	for vehicle: GlacisVehicle in vehicles.values():
		vehicle.follow(_owed_s)
	level.move_props(GlacisLibrary.world_moved_props(handle))


func _show_sent_in(unit: int) -> void:
	var state: Dictionary = GlacisLibrary.world_unit(handle, unit)
	var vehicle := GlacisVehicle.new()
	vehicle.name = GlacisLibrary.world_unit_name(handle, unit)
	vehicle.data = _unit_data[state.copy_of]
	vehicle.team = state.team
	vehicle.is_bot = true
	vehicle.unit = unit
	add_child(vehicle)
	vehicle_sent_in.emit(vehicle)


func _follow_match() -> void:
	var now: Variant = GlacisLibrary.world_match(handle)
	if now != null:
		var had_ended: bool = standing.get("ending", "") != ""
		standing = now
		if standing.ending != "" and not had_ended:
			match_ended.emit(standing.winner, standing.ending)


func _announce(event: Dictionary, vehicle: GlacisVehicle) -> void:
	match event.kind:
		"firing":
			vehicle.fired.emit(event.shell)
			shot_fired.emit(vehicle, event.shell)
		"armour_hit":
			_last_attackers[event.unit] = shell(event.shell).shooter
			var shooter: GlacisVehicle = vehicles.get(_last_attackers[event.unit])
			var shot: Dictionary = GlacisLibrary.world_shot(handle, event.shell)
			vehicle.was_hit.emit(shooter, shot)
			vehicle_hit.emit(vehicle, shooter, shot)
		"wreck", "drowning":
			vehicle.state = GlacisLibrary.world_unit(handle, event.unit)
			vehicle.destroyed.emit()
			vehicle_killed.emit(vehicle, vehicles.get(_last_attackers.get(event.unit)))
