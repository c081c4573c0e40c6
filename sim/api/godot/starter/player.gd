extends Camera3D
## Lets the player drive, aim and fire. This file is yours: Glacis writes it once, and never replaces it.

const RADIANS_PER_PIXEL := 0.0025
const BEHIND_M := 11.0
const ABOVE_M := 4.0

var tank: GlacisVehicle
var weapon := 0
var shell := 0
var aim_point := Vector3.ZERO
var _yaw := 0.0
var _pitch := -0.08

@onready var _world: GlacisWorld = get_parent()


func _ready() -> void:
	tank = _world.level.player
	set_process(tank != null)
	set_physics_process(tank != null)
	set_process_unhandled_input(tank != null)
	if tank != null:
		_world.focus_on(tank)
		_yaw = tank.global_rotation.y + PI
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		var turn: Vector2 = event.screen_relative * RADIANS_PER_PIXEL * fov / 60
		_yaw -= turn.x
		_pitch = clampf(_pitch - turn.y, -1.0, 0.5)
	elif event is InputEventMouseButton and event.pressed:
		if Input.mouse_mode == Input.MOUSE_MODE_CAPTURED and event.button_index == MOUSE_BUTTON_LEFT:
			_fire()
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event is InputEventKey and event.pressed and not event.echo:
		_press(event.physical_keycode)


func _press(key: Key) -> void:
	var shell_count: int = tank.info.weapons[weapon].shell_count
	if key == KEY_ESCAPE:
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif key == KEY_SPACE:
		_fire()
	elif key == KEY_R:
		get_tree().reload_current_scene()
	elif key == KEY_Q:
		tank.aim_at(null, weapon)
		weapon = (weapon + 1) % tank.info.weapons.size()
		shell = 0
	elif key >= KEY_1 and key < KEY_1 + shell_count:
		shell = key - KEY_1
		tank.choose_shell(shell, weapon)


func _process(_delta: float) -> void:
	var is_zoomed := Input.is_mouse_button_pressed(MOUSE_BUTTON_RIGHT)
	fov = 14.0 if is_zoomed else 60.0
	rotation = Vector3(_pitch, _yaw, 0)
	position = tank.global_position + Vector3.UP * ABOVE_M + basis.z * (0.0 if is_zoomed else BEHIND_M)
	var ground: Variant = _world.level.height_at(position.x, position.z)
	if ground != null:
		position.y = maxf(position.y, ground + 1)


func _physics_process(_delta: float) -> void:
	tank.drive(_held(KEY_W, KEY_UP) - _held(KEY_S, KEY_DOWN), _held(KEY_D, KEY_RIGHT) - _held(KEY_A, KEY_LEFT))
	aim_point = _point_under_crosshair()
	tank.aim_at(aim_point, weapon)
	var is_automatic: bool = tank.info.weapons[weapon].reload_s < 1
	if is_automatic and (Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT) or Input.is_physical_key_pressed(KEY_SPACE)):
		_fire()


func _fire() -> void:
	var gun: Dictionary = tank.weapons()[weapon]
	if gun.can_fire and gun.reload_s <= 0 and tank.info.weapons[weapon].shell_count > 0:
		tank.fire(shell, weapon)


func _point_under_crosshair() -> Vector3:
	var from := position - basis.z * position.distance_to(tank.global_position)
	var query := PhysicsRayQueryParameters3D.create(from, from - basis.z * 2000)
	query.exclude = [tank.body.get_rid()]
	return get_world_3d().direct_space_state.intersect_ray(query).get("position", query.to)


static func _held(key: Key, other: Key) -> float:
	return 1.0 if Input.is_physical_key_pressed(key) or Input.is_physical_key_pressed(other) else 0.0
