class_name KindLine
extends HFlowContainer
## What sort of thing something is: its rarity and, for a relic, its builds and its tempering.

@export var build_scene: PackedScene

@onready var _kind: Label = $Kind
@onready var _builds: HBoxContainer = $Builds
@onready var _tempered: Counter = $Tempered


## `kind` is a [member WareView.kind]. The line hides for one that needs no words.
func show_kind(kind: String, rarity: String, relic: RelicView) -> void:
	var key: String = "kind.%s" % kind
	visible = tr(key) != key
	if not visible:
		return
	var words: String = tr(key).format({"rarity": tr("rarity.%s" % rarity) if rarity else ""})
	words = words.strip_edges()
	_kind.text = words.left(1).to_upper() + words.substr(1)
	Art.tint(_kind, "rarity_%s" % rarity if rarity else "quiet")
	_tempered.visible = relic != null and relic.tempered
	_tempered.set_value(tr(&"relic.tempered"), "gain")
	Rows.fit(_builds, build_scene, relic.builds.size() if relic != null else 0)
	_builds.visible = _builds.get_child_count() > 0
	for emblem: Counter in _builds.get_children():
		var build: Thing = relic.builds[emblem.get_index()]
		emblem.icon = build.icon
		emblem.set_value(build.title)


## It hides for null.
func show_relic(relic: RelicView) -> void:
	show_kind("relic" if relic != null else "", relic.rarity if relic != null else "", relic)
