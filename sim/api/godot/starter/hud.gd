extends CanvasLayer
## The sights, the tank's state and the news of the fight. This file is yours: Glacis never replaces it.

const FRIEND := Color(0.5, 0.8, 1)
const ENEMY := Color(1, 0.6, 0.5)
const BACKING := Color(0, 0, 0, 0.6)
const NEWS_S := 6.0
const HELP := "WASD: drive    Click: fire    Right button: zoom    1-4: shell    Q: weapon    R: restart    Esc: free the mouse"

var _canvas := Control.new()
var _font := ThemeDB.fallback_font
# Each is its text, its colour, and the step at which it came.
var _news: Array[Array] = []

@onready var _world: GlacisWorld = get_parent()
@onready var _player: Camera3D = $"../Player"


func _ready() -> void:
	_canvas.set_anchors_preset(Control.PRESET_FULL_RECT)
	_canvas.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_canvas.draw.connect(_draw)
	add_child(_canvas)
	_world.vehicle_hit.connect(_note_hit)
	_world.vehicle_killed.connect(_note_kill)


func _process(_delta: float) -> void:
	_canvas.queue_redraw()


func _note_hit(victim: GlacisVehicle, shooter: GlacisVehicle, shot: Dictionary) -> void:
	if victim == _player.tank:
		_news.append(["You were hit. " + shot.verdict, ENEMY, _world.steps])
	elif shooter == _player.tank:
		_news.append(["%s: %s" % [victim.name, shot.verdict], FRIEND, _world.steps])


func _note_kill(victim: GlacisVehicle, _killer: GlacisVehicle) -> void:
	_news.append(["%s is destroyed" % victim.name, Color.WHITE, _world.steps])


func _draw() -> void:
	var tank: GlacisVehicle = _player.tank
	if tank == null:
		return
	var size := _canvas.size
	var enemies := _draw_names(tank)
	_draw_sights(tank)
	_draw_state(tank)
	_news = _news.slice(-4).filter(func(item: Array) -> bool: return (_world.steps - item[2]) * GlacisWorld.STEP_S < NEWS_S)
	for i in _news.size():
		_write(_news[i][0], Vector2(size.x / 2, size.y * 0.72 + i * 22), 16, _news[i][1])
	_write(HELP, Vector2(size.x / 2, size.y - 10), 13, Color(1, 1, 1, 0.8))
	var left := enemies.filter(func(enemy: GlacisVehicle) -> bool: return not enemy.state.is_destroyed).size()
	if not _world.standing.is_empty():
		_draw_match(tank)
	elif tank.state.is_destroyed:
		_write("Destroyed. Press R to try again.", size * Vector2(0.5, 0.3), 36, ENEMY)
	elif left == 0 and not enemies.is_empty():
		_write("Victory. Press R to play again.", size * Vector2(0.5, 0.3), 36, FRIEND)
	elif left > 0:
		_write("Enemies left: %d" % left, Vector2(size.x / 2, 28), 18, Color.WHITE)


func _draw_match(tank: GlacisVehicle) -> void:
	var standing := _world.standing
	var middle := _canvas.size.x / 2
	var left_s := maxi(int(standing.time_limit_s - _world.steps * GlacisWorld.STEP_S), 0)
	_write("%d:%02d" % [left_s / 60.0, left_s % 60], Vector2(middle, 26), 20, Color.WHITE)
	for i: int in standing.teams.size():
		var score: Dictionary = standing.teams[i]
		var text := "Team %d: %d left, held %d of %d s" % [score.team, score.units_left, score.held_s, standing.capture_s]
		_write(text, Vector2(middle, 52 + i * 20), 15, FRIEND if score.team == tank.team else ENEMY)
	if standing.ending != "":
		var verdict := "A draw" if standing.winner == 0 else "Victory" if standing.winner == tank.team else "Defeat"
		_write(verdict + ". Press R to play again.", _canvas.size * Vector2(0.5, 0.3), 36, Color.WHITE)
	elif tank.state.is_destroyed:
		_write("Destroyed. Press R to try again.", _canvas.size * Vector2(0.5, 0.3), 36, ENEMY)


## Where names would overlap, the nearest is drawn. Returns the enemies.
func _draw_names(tank: GlacisVehicle) -> Array:
	var enemies := []
	var taken: Array[Rect2] = []
	var others := _world.vehicles.values()
	others.sort_custom(func(a: Node3D, b: Node3D) -> bool: return _metres_between(a, tank) < _metres_between(b, tank))
	for other: GlacisVehicle in others:
		var is_friend := other == tank or (other.team == tank.team and tank.team != 0)
		if not is_friend:
			enemies.append(other)
		var above: Vector3 = other.global_position + Vector3.UP * (other.info.high.y + 1)
		var is_known: bool = is_friend or _world.level.look(_player.global_position, above).blocker == "nothing"
		if other != tank and is_known and not other.state.is_destroyed and not _player.is_position_behind(above):
			var text := "%s · %d m" % [other.name, _metres_between(other, tank)]
			var at := _player.unproject_position(above)
			var room := Rect2(at, Vector2.ZERO).grow_individual(text.length() * 4 + 7, 10, text.length() * 4 + 7, 10)
			if not taken.any(func(used: Rect2) -> bool: return used.intersects(room)):
				taken.append(room)
				_write(text, at, 14, FRIEND if is_friend else ENEMY)
	return enemies


static func _metres_between(a: Node3D, b: Node3D) -> float:
	return a.global_position.distance_to(b.global_position)


## A dot where the player looks, and a ring where the gun points that fills as it is loaded.
func _draw_sights(tank: GlacisVehicle) -> void:
	var gun: Dictionary = tank.weapons()[_player.weapon]
	var ahead: Vector3 = gun.muzzle + gun.direction * gun.muzzle.distance_to(_player.aim_point)
	_canvas.draw_circle(_canvas.size / 2, 2, Color.WHITE)
	if not _player.is_position_behind(ahead):
		var loaded: float = 1 - minf(gun.reload_s / tank.info.weapons[_player.weapon].reload_s, 1)
		var colour := Color(0.5, 1, 0.6) if loaded >= 1 else Color(1, 0.7, 0.3)
		_canvas.draw_arc(_player.unproject_position(ahead), 14, -PI / 2, TAU * loaded - PI / 2, 40, colour, 2, true)


func _draw_state(tank: GlacisVehicle) -> void:
	var corner := Vector2(16, _canvas.size.y - 124)
	var weapon: Dictionary = tank.info.weapons[_player.weapon]
	_canvas.draw_rect(Rect2(corner, Vector2(240, 88)), BACKING)
	_write("%d km/h" % (tank.state.velocity.length() * 3.6), corner + Vector2(120, 28), 22, Color.WHITE, Color.TRANSPARENT)
	_canvas.draw_rect(Rect2(corner + Vector2(14, 40), Vector2(212 * tank.state.hit_points / tank.info.hit_points, 7)), FRIEND)
	var loaded: String = tank.shell_name(_player.shell, _player.weapon) if weapon.shell_count > 0 else weapon.name
	_write(loaded, corner + Vector2(120, 72), 15, Color.WHITE, Color.TRANSPARENT)
	var boxes := tank.boxes()
	for i in boxes.size():
		if boxes[i].is_broken:
			corner.y -= 20
			_write(tank.info.boxes[i].name + (": on fire" if boxes[i].is_burning else ": out"), corner + Vector2(120, 10), 15, ENEMY)


## The text is centred on the point.
func _write(text: String, at: Vector2, size: int, colour: Color, backing := BACKING) -> void:
	var width := _font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, size).x
	var start := (at - Vector2(width / 2, 0)).round()
	_canvas.draw_rect(Rect2(start - Vector2(7, size), Vector2(width + 14, size * 4 / 3.0)), backing)
	_canvas.draw_string(_font, start, text, HORIZONTAL_ALIGNMENT_LEFT, -1, size, colour)
