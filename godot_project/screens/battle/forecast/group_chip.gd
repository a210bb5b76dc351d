class_name GroupChip
extends PanelContainer
## Some lines of the forecast as their pictures and a name. Its tooltip has them in full.

@export var icon_scene: PackedScene
@export var most_icons: int = 3

@onready var _icons: HBoxContainer = %Icons
@onready var _words: Label = %Words


## A single line gives its result in place of the group's name, if that fits in `room` letters.
## They are counted in bytes, as a Chinese one is wider.
func show_group(title: String, tone: String, lines: Array[LineView], room: int) -> void:
	Rows.fit(_icons, icon_scene, mini(lines.size(), most_icons))
	for index: int in _icons.get_child_count():
		(_icons.get_child(index) as Icon).key = lines[index].icon
	var results: PackedStringArray = []
	for line: LineView in lines:
		results.append(tr(&"group.line").format({"cause": line.cause, "result": line.result}))
	_words.text = title if lines.size() <= most_icons else "%s ×%d" % [title, lines.size()]
	# A move's result would repeat the blow that its threat's row has.
	var alone: bool = lines.size() == 1 and lines[0].kind != LineKind.MOVE
	if alone and lines[0].result.to_utf8_buffer().size() <= room:
		_words.text = LineRow.result_of(lines[0])
	Art.tint(_words, tone)
	accessibility_name = title
	Tips.attach(self, [Tip.new(lines[0].icon, title, "\n".join(results))])
