@tool
class_name GlacisData
extends Resource
## A vehicle or a level as Glacis exported it: a model to draw, and the files that the simulation reads.

## What is drawn.
@export var model: PackedScene
## For a level, the vehicles that its units use, by name.
@export var vehicles: Dictionary
## Which of the files is the .gvehicle or the .glevel.
@export_storage var document: String
## The contents of the files, by their paths.
@export_storage var files: Dictionary

var _handle := 0
var _description: Dictionary


## The handle for GlacisLibrary, or 0 if the files cannot be loaded.
func handle() -> int:
	if _handle == 0:
		if document.ends_with(".glevel"):
			_handle = GlacisLibrary.level_load(document, files)
		else:
			_handle = GlacisLibrary.vehicle_load(document, files)
		if _handle == 0:
			push_error("%s: %s" % [resource_path, GlacisLibrary.last_error()])
	return _handle


## The JSON of the export, which the Glacis manual describes.
func description() -> Dictionary:
	if _description.is_empty():
		_description = JSON.parse_string(files["export.json"].get_string_from_utf8())
	return _description


func image(path: String) -> Image:
	var read := Image.new()
	read.load_png_from_buffer(files[path])
	return read


## The nodes under a model that have this value of "glacis" among their glTF extras.
static func nodes_tagged(root: Node, tag: String) -> Array[Node]:
	return root.find_children("*", "Node3D", true, false).filter(
		func(node: Node) -> bool: return node.get_meta("extras", {}).get("glacis") == tag
	)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		GlacisLibrary.destroy(_handle)
