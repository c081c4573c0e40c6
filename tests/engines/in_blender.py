"""Run by Blender. After "--" come the add-on's folder and a step: "make", "round-trip" or "send"."""

import os
import sys

import bpy

folder, step = sys.argv[sys.argv.index("--") + 1:]
sys.path.insert(0, folder)
bpy.ops.preferences.addon_enable(module="glacis_blender")

if step == "make":
    # The default cube, which a modifier makes three of, in a compressed file.
    bpy.data.objects["Cube"].modifiers.new("Three", "ARRAY").count = 3
    bpy.ops.wm.save_as_mainfile(filepath=os.path.abspath("cubes.blend"), compress=True)
elif step == "send":
    bpy.data.objects["Cube"].modifiers["Three"].count = 4
    bpy.ops.glacis.send()
else:
    bpy.ops.glacis.open(filepath="tank.gvehicle")
    objects = bpy.context.window_manager.windows[0].scene.objects
    glacis = next(thing for thing in objects if thing.get("name") == "Upper glacis")
    engine = next(thing for thing in objects if thing.get("name") == "Engine")
    print("plate", glacis.material_slots[0].material.name)
    print("box", engine.type, engine.empty_display_type, "%.2f" % (engine.scale.y * engine.empty_display_size * 2))
    bpy.ops.mesh.primitive_cube_add(size=0.3, location=(0, 2.6, 2.2))
    bpy.ops.glacis.send()
    print("after", glacis.material_slots[0].material.name)
