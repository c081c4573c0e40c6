@tool
extends RefCounted
## Makes a level's sky and markers, and finishes its buildings and water.

# For each weather: the sun's energy, the fog's density, and the colour overhead.
const _WEATHERS := {
	"clear": [1.15, 0.0002, Color(0.22, 0.42, 0.76)],
	"fair": [1.05, 0.0005, Color(0.33, 0.5, 0.76)],
	"overcast": [0.3, 0.0012, Color(0.56, 0.59, 0.63)],
	"fog": [0.25, 0.009, Color(0.68, 0.7, 0.72)],
}


static func finish_model(model: Node) -> void:
	var water := StandardMaterial3D.new()
	water.albedo_color = Color(0.16, 0.33, 0.4, 0.85)
	water.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	water.roughness = 0.12
	water.cull_mode = BaseMaterial3D.CULL_DISABLED
	for mesh: MeshInstance3D in model.find_children("*", "MeshInstance3D", true, false):
		match mesh.get_meta("extras", {}).get("glacis"):
			"water":
				mesh.material_override = water
				mesh.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
			_:
				mesh.create_trimesh_collision()


static func sky(entry: Dictionary) -> Node3D:
	var weather: Array = _WEATHERS[entry.weather]
	var haze := Color(0.72, 0.77, 0.82)
	var dome := ProceduralSkyMaterial.new()
	dome.sky_top_color = weather[2]
	dome.sky_horizon_color = haze
	dome.ground_horizon_color = haze
	dome.ground_bottom_color = haze.darkened(0.3)
	var environment := Environment.new()
	environment.background_mode = Environment.BG_SKY
	environment.sky = Sky.new()
	environment.sky.sky_material = dome
	environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	environment.ambient_light_color = Color(0.8, 0.85, 0.95)
	environment.ambient_light_energy = 0.55
	environment.fog_enabled = true
	environment.fog_light_color = haze
	environment.fog_density = weather[1]
	environment.fog_sky_affect = minf(weather[1] * 100, 1)
	var air := WorldEnvironment.new()
	air.environment = environment
	var sun := DirectionalLight3D.new()
	sun.name = "Sun"
	sun.rotation_degrees = Vector3(-entry.sun_elevation_deg, 180.0 - entry.sun_heading_deg, 0)
	sun.light_color = Color(1, 0.96, 0.88)
	sun.light_energy = weather[0]
	sun.shadow_enabled = true
	sun.directional_shadow_mode = DirectionalLight3D.SHADOW_PARALLEL_2_SPLITS
	sun.directional_shadow_split_1 = 0.2
	sun.directional_shadow_max_distance = 150
	sun.add_child(air)
	return sun


static func marker(entry: Dictionary, height_at: Callable) -> Node3D:
	var node: Node3D = Marker3D.new() if entry.shape == "point" else Area3D.new()
	node.name = entry.name.validate_node_name()
	node.position = Vector3(entry.position[0], entry.position[1], entry.position[2])
	node.rotation_degrees.y = 180.0 - entry.heading_deg
	node.set_meta("glacis", entry)
	node.add_to_group("glacis_" + entry.kind)
	if entry.shape != "point":
		node.add_child(_zone(entry))
	if entry.kind == "objective":
		node.add_child(_objective_sign(entry.name))
		if entry.shape != "point":
			node.add_child(_outline(entry, node.transform, height_at))
	return node


static func _zone(entry: Dictionary) -> CollisionShape3D:
	const HEIGHT_M := 1000.0
	var holder := CollisionShape3D.new()
	if entry.shape == "circle":
		holder.shape = CylinderShape3D.new()
		holder.shape.radius = entry.size[0] / 2
		holder.shape.height = HEIGHT_M
	else:
		holder.shape = BoxShape3D.new()
		holder.shape.size = Vector3(entry.size[0], HEIGHT_M, entry.size[1])
	return holder


static func _objective_sign(text: String) -> Label3D:
	var label := Label3D.new()
	label.text = text
	label.position.y = 14
	label.modulate = Color(1, 0.8, 0.3)
	label.billboard = BaseMaterial3D.BILLBOARD_ENABLED
	label.no_depth_test = true
	label.fixed_size = true
	label.pixel_size = 0.0009
	return label


## A ribbon that stands on the ground round a zone.
static func _outline(entry: Dictionary, placement: Transform3D, height_at: Callable) -> MeshInstance3D:
	const SIDES := 96
	var paint := StandardMaterial3D.new()
	paint.albedo_color = Color(1, 0.8, 0.3, 0.55)
	paint.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	paint.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	paint.cull_mode = BaseMaterial3D.CULL_DISABLED
	var ribbon := ImmediateMesh.new()
	ribbon.surface_begin(Mesh.PRIMITIVE_TRIANGLE_STRIP, paint)
	for side in SIDES + 1:
		var way := Vector2.from_angle(TAU * side / SIDES)
		var edge: Vector2 = way * entry.size[0] / 2
		if entry.shape == "rectangle":
			edge = way / maxf(absf(way.x), absf(way.y)) * Vector2(entry.size[0], entry.size[1]) / 2
		var point := placement * Vector3(edge.x, 0, edge.y)
		var ground: Variant = height_at.call(point.x, point.z)
		for lift_m: float in [0.0, 0.4]:
			ribbon.surface_add_vertex(Vector3(edge.x, lift_m + (0.0 if ground == null else ground - point.y), edge.y))
	ribbon.surface_end()
	var node := MeshInstance3D.new()
	node.mesh = ribbon
	return node
