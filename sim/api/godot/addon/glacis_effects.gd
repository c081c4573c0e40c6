class_name GlacisEffects
extends Node3D
## Shows the tracers, smoke, sparks and dust of the GlacisWorld that is its parent.

# For each kind of event, its sprays: the colour, the count, the life in seconds, the size in metres and the speed.
const _SPRAYS := {
	"firing": [[Color(1, 0.85, 0.5), 8, 0.15, 2.2, 18.0], [Color(0.8, 0.78, 0.74, 0.45), 12, 1.6, 3.0, 7.0]],
	"armour_hit": [[Color(1, 0.8, 0.4), 30, 0.5, 0.35, 14.0], [Color(0.3, 0.3, 0.3, 0.6), 8, 1.5, 2.2, 3.0]],
	"ground_hit": [[Color(0.45, 0.38, 0.27, 0.75), 16, 2.0, 3.5, 8.0]],
	"splash": [[Color(0.93, 0.96, 1, 0.8), 24, 1.4, 1.8, 10.0]],
	"splinters": [[Color(0.62, 0.54, 0.42, 0.7), 12, 1.2, 1.8, 5.0]],
	"crash": [[Color(0.5, 0.5, 0.36, 0.5), 10, 1.8, 4.0, 4.0]],
	"wreck": [[Color(1, 0.55, 0.15), 16, 0.8, 4.5, 9.0], [Color(0.1, 0.1, 0.1, 0.8), 18, 4.0, 6.0, 7.0]],
	"burst": [[Color(1, 0.7, 0.3), 10, 0.3, 3.5, 12.0], [Color(0.22, 0.2, 0.18, 0.7), 12, 2.4, 4.5, 6.0]],
}

var _puff := QuadMesh.new()
var _tracer := BoxMesh.new()
var _fade := Gradient.new()
# By the shell's number.
var _tracers := {}

@onready var _world: GlacisWorld = get_parent()


func _ready() -> void:
	_fade.colors = PackedColorArray([Color.WHITE, Color(1, 1, 1, 0)])
	var disc := GradientTexture2D.new()
	disc.gradient = _fade
	disc.fill = GradientTexture2D.FILL_RADIAL
	disc.fill_from = Vector2(0.5, 0.5)
	disc.fill_to = Vector2(1, 0.5)
	var smoke := _unlit(Color.WHITE)
	smoke.albedo_texture = disc
	smoke.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	smoke.vertex_color_use_as_albedo = true
	smoke.billboard_mode = BaseMaterial3D.BILLBOARD_PARTICLES
	smoke.billboard_keep_scale = true
	_puff.material = smoke
	_tracer.size = Vector3(0.16, 0.16, 7)
	_tracer.material = _unlit(Color(1, 0.8, 0.45))
	_world.happened.connect(_show)


func _process(_delta: float) -> void:
	for number: int in _tracers.keys():
		var shell := _world.shell(number)
		if shell.is_flying:
			var along := Basis(Quaternion(Vector3.FORWARD, shell.velocity.normalized()))
			_tracers[number].global_transform = Transform3D(along, shell.position)
		else:
			_tracers[number].queue_free()
			_tracers.erase(number)


func _show(event: Dictionary) -> void:
	var size := 0.15 if event.is_bullet else 1.0
	var direction: Vector3 = event.direction if event.kind in ["firing", "armour_hit"] else Vector3.UP
	for spray: Array in _SPRAYS.get(event.kind, []):
		var particles := _particles(spray, size, event.at, direction)
		particles.one_shot = true
		particles.explosiveness = 1
		particles.finished.connect(particles.queue_free)
		add_child(particles)
	if event.kind == "wreck":
		var column := _particles([Color(0.12, 0.11, 0.1, 0.6), 30, 7.0, 5.0, 3.5], 1.0, event.at, Vector3.UP)
		column.spread = 10
		column.damping_max = 0
		column.damping_min = 0
		add_child(column)
	elif event.kind == "firing":
		_tracers[event.shell] = MeshInstance3D.new()
		_tracers[event.shell].mesh = _tracer
		add_child(_tracers[event.shell])


func _particles(spray: Array, size: float, at: Vector3, direction: Vector3) -> CPUParticles3D:
	var particles := CPUParticles3D.new()
	particles.position = at
	particles.mesh = _puff
	particles.color = spray[0]
	particles.color_ramp = _fade
	particles.amount = spray[1]
	particles.lifetime = spray[2]
	particles.scale_amount_min = spray[3] * size * 0.5
	particles.scale_amount_max = spray[3] * size
	particles.direction = direction
	particles.initial_velocity_min = spray[4] * size * 0.3
	particles.initial_velocity_max = spray[4] * size
	particles.damping_min = spray[4] * size * 0.6
	particles.damping_max = particles.damping_min
	particles.gravity = Vector3.ZERO
	return particles


static func _unlit(colour: Color) -> StandardMaterial3D:
	var material := StandardMaterial3D.new()
	material.albedo_color = colour
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	return material
