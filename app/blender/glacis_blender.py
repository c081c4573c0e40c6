"""Sends a model from Blender to the open Glacis window, and opens a Glacis vehicle in Blender."""

import colorsys
import contextlib
import math
import os
import shutil
import subprocess
import tempfile

import bpy
import numpy
from bpy_extras.io_utils import ImportHelper

bl_info = {
    "name": "Glacis",
    "description": "Send a model to the Glacis editor, and open a vehicle with its plates and boxes",
    "blender": (3, 4, 0),
    "location": "File > Import and Export, and the Glacis tab of the 3D view's sidebar",
    "category": "Import-Export",
}

THICKEST_MM = 300
VEHICLE_FILTER = bpy.props.StringProperty(default="*.gvehicle", options={"HIDDEN"})
PROGRAMS_FOLDER = bpy.props.StringProperty(
    name="Glacis's programs", subtype="DIR_PATH",
    description="The folder that holds glacis and glacis-cli, if it is not on the PATH")


def program(name):
    """Returns the path of one of Glacis's programs, from the preferences or else from the PATH."""
    add_on = bpy.context.preferences.addons.get(__name__)
    folder = bpy.path.abspath(add_on.preferences.folder) if add_on else ""
    found = shutil.which(name, path=folder or None)
    if found is None:
        raise RuntimeError(f"{name} was not found. Choose its folder in the preferences of the Glacis add-on")
    return found


def allow_old_gltf_add_on():
    """Blender 3.4's glTF add-on uses a name that NumPy has since dropped."""
    numpy.__dict__.setdefault("bool", bool)


def plate_material(plate):
    """From blue for thin plates to red for thick ones."""
    share = min(math.log1p(plate["mm"] / 10) / math.log1p(THICKEST_MM / 10), 1)
    colour = (*colorsys.hsv_to_rgb(0.66 * (1 - share), 0.85, 0.8), 1)
    name = f"{plate['name']}: {plate['mm']:g} mm"
    material = bpy.data.materials.get(name) or bpy.data.materials.new(name)
    material.diffuse_color = colour
    material.use_nodes = True
    shader = next(node for node in material.node_tree.nodes if node.type == "BSDF_PRINCIPLED")
    shader.inputs["Base Color"].default_value = colour
    return material


def plate_slots(objects):
    return [slot for plate in objects if plate.get("glacis") == "plate" for slot in plate.material_slots]


def dress(objects):
    for thing in objects:
        kind = thing.get("glacis")
        if kind == "plate":
            # The colour belongs to the object, so the mesh keeps its own materials underneath.
            for slot in thing.material_slots:
                slot.link = "OBJECT"
                slot.material = plate_material(thing)
        elif kind == "hitbox":
            width, height, length = thing["size"]
            thing.empty_display_type = "CUBE"
            thing.empty_display_size = 0.5
            thing.scale = (width, length, height)
        elif kind == "suspension":
            thing.empty_display_type = "SPHERE"
            thing.empty_display_size = thing["radius_m"]
        elif thing.type == "EMPTY":
            thing.empty_display_size = 0.2


@contextlib.contextmanager
def as_modelled(scene):
    """Shows the meshes' own materials, and leaves out the caps and the armour mesh, which Glacis keeps by itself."""
    coloured = [slot for slot in plate_slots(scene.objects) if slot.link == "OBJECT"]
    kept = [thing for thing in scene.objects
            if thing.get("glacis") and thing.get("mesh") in ("cap", "armour") and not thing.hide_render]
    try:
        for slot in coloured:
            slot.link = "DATA"
        for thing in kept:
            thing.hide_render = True
        yield
    finally:
        for slot in coloured:
            slot.link = "OBJECT"
        for thing in kept:
            thing.hide_render = False


class OpenFromGlacis(bpy.types.Operator, ImportHelper):
    """Open a saved Glacis vehicle, with its plates as coloured materials and its boxes as empties"""

    bl_idname = "glacis.open"
    bl_label = "Open from Glacis"
    bl_options = {"REGISTER", "UNDO"}
    filter_glob: VEHICLE_FILTER

    def execute(self, context):
        try:
            self.load(context)
        except RuntimeError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        return {"FINISHED"}

    def load(self, context):
        vehicle = os.path.abspath(self.filepath)
        with tempfile.TemporaryDirectory() as folder:
            model = os.path.join(folder, "vehicle.glb")
            run = subprocess.run([program("glacis-cli"), "export", vehicle, "-o", model],
                                 capture_output=True, text=True, check=False)
            if run.returncode != 0:
                raise RuntimeError(run.stderr.strip())
            # A scene of its own keeps other objects from being sent back as a part of the vehicle.
            scene = bpy.data.scenes.new(bpy.path.display_name_from_filepath(vehicle))
            (context.window or context.window_manager.windows[0]).scene = scene
            allow_old_gltf_add_on()
            bpy.ops.import_scene.gltf(filepath=model)
        dress(scene.objects)
        scene.glacis_vehicle = vehicle


class SendToGlacis(bpy.types.Operator):
    """Send this scene's model to Glacis, which imports it again and keeps its armour and its rig"""

    bl_idname = "glacis.send"
    bl_label = "Send to Glacis"

    def execute(self, context):
        vehicle = bpy.path.abspath(context.scene.glacis_vehicle)
        beside = vehicle or bpy.data.filepath
        if not beside:
            self.report({"ERROR"}, "Save the .blend file first. The model is written beside it")
            return {"CANCELLED"}
        model = os.path.splitext(beside)[0] + ".from-blender.glb"
        try:
            window = program("glacis")
            allow_old_gltf_add_on()
            with as_modelled(context.scene):
                bpy.ops.export_scene.gltf(filepath=model, export_format="GLB", export_apply=True, export_extras=True,
                                          export_animations=False, use_renderable=True, use_active_scene=True)
        except RuntimeError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        subprocess.Popen([window, "--send", model, beside], start_new_session=True,
                         stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.report({"INFO"}, f"Sent {os.path.basename(model)} to Glacis")
        return {"FINISHED"}


class GlacisPreferences(bpy.types.AddonPreferences):
    bl_idname = __name__
    folder: PROGRAMS_FOLDER

    def draw(self, _context):
        self.layout.prop(self, "folder")


class GlacisPanel(bpy.types.Panel):
    bl_idname = "VIEW3D_PT_glacis"
    bl_label = "Glacis"
    bl_category = "Glacis"
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"

    def draw(self, context):
        self.layout.operator(SendToGlacis.bl_idname, icon="EXPORT")
        self.layout.operator(OpenFromGlacis.bl_idname, icon="IMPORT")
        self.layout.prop(context.scene, "glacis_show_plates")


def show_plates(scene, _context):
    for slot in plate_slots(scene.objects):
        slot.link = "OBJECT" if scene.glacis_show_plates else "DATA"


def import_menu(menu, _context):
    menu.layout.operator(OpenFromGlacis.bl_idname, text="Open from Glacis (.gvehicle)")


def export_menu(menu, _context):
    menu.layout.operator(SendToGlacis.bl_idname)


CLASSES = (OpenFromGlacis, SendToGlacis, GlacisPreferences, GlacisPanel)


def register():
    for each in CLASSES:
        bpy.utils.register_class(each)
    bpy.types.Scene.glacis_vehicle = bpy.props.StringProperty(name="Glacis vehicle", subtype="FILE_PATH")
    bpy.types.Scene.glacis_show_plates = bpy.props.BoolProperty(name="Colour the plates", default=True, update=show_plates)
    bpy.types.TOPBAR_MT_file_import.append(import_menu)
    bpy.types.TOPBAR_MT_file_export.append(export_menu)


def unregister():
    bpy.types.TOPBAR_MT_file_export.remove(export_menu)
    bpy.types.TOPBAR_MT_file_import.remove(import_menu)
    del bpy.types.Scene.glacis_show_plates
    del bpy.types.Scene.glacis_vehicle
    for each in CLASSES:
        bpy.utils.unregister_class(each)
