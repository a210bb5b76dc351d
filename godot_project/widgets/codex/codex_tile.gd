class_name CodexTile
extends Button
## An entry of the codex, as its picture or its silhouette.

var entry: Entry

@onready var picture: Likeness = %Picture
@onready var _title: Label = %Title
@onready var _emblem: Icon = %Emblem


func show_entry(shown: Entry, with_name: bool) -> void:
	entry = shown
	_title.visible = with_name
	_title.text = shown.thing.title
	Art.tint(_title, "plain" if shown.owned else "quiet")
	picture.show_key(shown.thing.icon if shown.owned else shown.silhouette, not shown.owned)
	var relic: RelicView = shown.thing.relic
	if relic != null and not relic.builds.is_empty():
		_emblem.key = relic.builds[0].icon
	else:
		_emblem.key = "ui.lock" if shown.obstacle else ""
	accessibility_name = shown.thing.title
