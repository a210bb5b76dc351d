@tool
extends Object
## Finds what would take a click in the 2D view that was meant for something seen through it.

## A picture that is fainter than this is a tint on what lies beneath.
const SOLID = 0.6
## Most of a 1280x720 screen.
const SCREEN_AREA = 700000.0


## Nodes of the scene that show nothing, or only a tint, and fill the screen or lie over a thing
## that is no larger.
static func unlocked_in(scene):
	var layers = _layers_of(scene)
	var found = {}
	for layer in layers:
		if layer.takes_clicks and layer.is_clear and layer.rect.get_area() > SCREEN_AREA:
			found[layer.selects] = true
		if not layer.is_clear:
			for cover in _covers(layer, layers):
				found[cover] = true
	# A widget with a picture or a word of its own is there to be clicked.
	for layer in layers:
		var is_widget = not layer.selects.scene_file_path.is_empty()
		if (layer.takes_clicks or is_widget) and not layer.is_clear:
			found.erase(layer.selects)
	return found.keys()


## Parts of a widget that reach out of it over a neighbour. The editor lets them take clicks even
## where they are clipped, and no lock inside an instance counts.
static func spilling_in(scene):
	var layers = _layers_of(scene)
	var found = {}
	for seen in layers:
		if seen.is_clear or seen.selects is not Control or _is_backdrop(seen.selects):
			continue
		var spot = seen.rect.get_center()
		var hits = layers.filter(func(it): return it.takes_clicks and it.rect.has_point(spot))
		if hits.is_empty() or not hits[0].is_clear or hits[0].selects == seen.selects:
			continue
		# A sprite takes clicks only where it can be seen, and a backdrop lies beneath all else.
		if hits[0].node is Sprite2D or hits[0].selects is not Control:
			continue
		var widget = hits[0].selects
		if not _is_backdrop(widget) and not widget.get_global_rect().has_point(spot):
			found[hits[0].node] = true
	return found.keys()


static func _is_backdrop(control):
	return control.get_global_rect().get_area() > SCREEN_AREA


## The topmost first.
static func _layers_of(scene):
	var layers = []
	_gather(scene, scene, 0, layers)
	layers.sort_custom(func(a, b): return a.z > b.z or a.z == b.z and a.order > b.order)
	return layers


static func _covers(seen, layers):
	var covers = []
	for layer in layers:
		if not layer.rect.has_point(seen.rect.get_center()):
			continue
		if not layer.is_clear:
			return covers if layer.node == seen.node else []
		var is_as_large = layer.rect.get_area() >= seen.rect.get_area() - 1.0
		var is_apart = layer.selects != seen.selects and not layer.selects.is_ancestor_of(seen.node)
		if layer.takes_clicks and is_apart and is_as_large:
			covers.append(layer.selects)
	return covers


static func _gather(node, scene, z, layers):
	if node is CanvasItem:
		if not node.visible:
			return
		z = node.z_index + (z if node.z_as_relative else 0)
	if node is Control or node is Sprite2D:
		var own = Rect2(Vector2.ZERO, node.size) if node is Control else node.get_rect()
		var layer = {"node": node, "z": z, "order": layers.size(), "is_clear": _is_clear(node)}
		layer.rect = node.get_global_transform() * own
		layer.selects = node
		while layer.selects != scene and layer.selects.owner != scene:
			layer.selects = layer.selects.get_parent()
		# What the sample adds has no owner, and cannot be selected.
		var is_saved = _is_saved(node, scene)
		var is_free = layer.selects != scene and not layer.selects.has_meta(&"_edit_lock_")
		layer.takes_clicks = is_saved and is_free
		layers.append(layer)
	for child in node.get_children(true):
		_gather(child, scene, z, layers)


static func _is_saved(node, scene):
	return node == scene or node.owner != null and _is_saved(node.owner, scene)


static func _is_clear(node):
	if _opacity(node) * node.self_modulate.a < SOLID:
		return true
	if node is TextureRect or node is Sprite2D:
		var glows = node.material is CanvasItemMaterial and node.material.blend_mode != 0
		return glows or node.texture == null or _is_gradient(node.texture)
	if node is ColorRect:
		return node.color.a < SOLID
	if node is Panel or node is PanelContainer:
		var box = node.get_theme_stylebox(&"panel")
		var is_faint = box is StyleBoxFlat and (not box.draw_center or box.bg_color.a < SOLID)
		return is_faint or box is StyleBoxEmpty
	return node is Container or node.get_class() == "Control" and node is not Icon


static func _is_gradient(texture):
	if texture is GradientTexture1D or texture is GradientTexture2D:
		return Array(texture.gradient.colors).any(func(colour): return colour.a < SOLID)
	return texture.resource_path.get_file() == "glow.svg"


static func _opacity(node):
	return node.modulate.a * _opacity(node.get_parent()) if node is CanvasItem else 1.0
