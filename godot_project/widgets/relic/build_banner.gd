class_name BuildBanner
extends PanelContainer
## The build that a relic starts, and that build's way to dig.

@onready var _emblem: Icon = %Emblem
@onready var _title: Label = %Title
@onready var _text: Label = %Text


## It hides for null.
func show_build(build: Thing) -> void:
	visible = build != null
	if visible:
		_emblem.key = build.icon
		_title.text = tr(&"relic.starts").format({"build": build.title})
		_text.text = build.text
		# The card names the build as well.
		_emblem.visible = not TextSize.is_large()
		_title.visible = _emblem.visible
