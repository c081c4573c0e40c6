extends SceneTree
## Plays a project's own game with W held down, and saves a picture of it to the path that follows "--".

const FRAMES := 4


func _initialize() -> void:
	change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	await scene_changed
	var tank: GlacisVehicle = current_scene.level.player
	var start := tank.global_position
	var key := InputEventKey.new()
	key.physical_keycode = KEY_W
	key.pressed = true
	Input.parse_input_event(key)
	for frame in FRAMES:
		await process_frame
		for step in 90:
			current_scene.step()
	await RenderingServer.frame_post_draw
	print("drove ", tank.global_position.distance_to(start) > 2)
	root.get_texture().get_image().save_png(OS.get_cmdline_user_args()[0])
	quit()
