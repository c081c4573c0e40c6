@tool
class_name GlacisLevel
extends Node3D
## A level: its terrain, woods, buildings, water, markers and units. It builds them from its data whenever it is
## loaded, so none of that is saved in your scene, and a new export shows at once. Leave it at the origin.

const _Terrain := preload("terrain.gd")
const _Woods := preload("woods.gd")
const _Scenery := preload("scenery.gd")

@export var data: GlacisData:
	set(value):
		data = value
		if is_node_ready():
			_build()
## Turn this off to light the level yourself.
@export var has_sky := true
## Turn this off to place all the vehicles yourself.
@export var has_units := true

## The vehicles that the designer placed, by their names.
var units := {}
## The one that is the player's, or null.
var player: GlacisVehicle
## A Marker3D for each point and an Area3D for each zone, by their names. Each is in a group, such as "glacis_spawn" or
## "glacis_objective", and has its entry of the export as the metadata "glacis".
var markers := {}

var _built: Node3D
var _woods: _Woods


## The height of the ground, or null off the terrain.
func height_at(x: float, z: float) -> Variant:
	return GlacisLibrary.level_height(data.handle(), x, z)


## "blocker", which is "nothing" for a clear line, "clear_m" and "trees".
func look(from: Vector3, to: Vector3) -> Dictionary:
	return GlacisLibrary.level_look(data.handle(), from, to)


## Shows the trees and the props that the simulation has moved.
func move_props(moved: Array) -> void:
	_woods.move(moved)


func _ready() -> void:
	_build()


func _build() -> void:
	if _built != null:
		_built.free()
	units.clear()
	markers.clear()
	if data == null or data.handle() == 0:
		return
	var info: Dictionary = GlacisLibrary.level_info(data.handle())
	var model := data.model.instantiate()
	_built = Node3D.new()
	add_child(_built, false, INTERNAL_MODE_FRONT)
	_built.add_child(_Terrain.new(data, info))
	_woods = _Woods.new(data.description().kinds, model)
	_built.add_child(_woods)
	_Scenery.finish_model(model)
	_built.add_child(model)
	if has_sky:
		_built.add_child(_Scenery.sky(data.description().sky))
	for entry: Dictionary in data.description().markers:
		markers[entry.name] = _Scenery.marker(entry, height_at)
		_built.add_child(markers[entry.name])
	for start: Dictionary in info.units if has_units else []:
		_add_unit(start)


func _add_unit(start: Dictionary) -> void:
	var vehicle := GlacisVehicle.new()
	vehicle.name = start.name.validate_node_name()
	vehicle.data = data.vehicles[start.vehicle]
	vehicle.team = start.team
	vehicle.start = start
	var height: Variant = height_at(start.at[0], start.at[1])
	vehicle.position = Vector3(start.at[0], 0.0 if height == null else height, start.at[1])
	vehicle.rotation_degrees.y = 180.0 - start.heading_deg
	vehicle.is_bot = start.is_bot
	if start.is_player:
		start.waypoints = []
		player = vehicle
	units[start.name] = vehicle
	_built.add_child(vehicle)
