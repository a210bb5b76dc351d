class_name OptionStrip
extends PanelContainer
## A row of options, of which one is chosen. Beneath stands the one that is looked at.

@export var option_scene: PackedScene

## The index of the chosen option.
var chosen: int = 0

var _group: ButtonGroup = ButtonGroup.new()

@onready var options: Control = %Options
@onready var _picture: Icon = %Picture
@onready var _title: Label = %Title
@onready var _text: KeywordText = %Text


## An option with a `mark` shows that in place of its picture.
func add_option(tip: Tip, mark: String = "") -> StripOption:
	var option: StripOption = option_scene.instantiate() as StripOption
	options.add_child(option)
	option.show_option(tip, mark)
	option.button_group = _group
	option.pressed.connect(choose.bind(option.get_index()))
	for looked_at: Signal in [option.mouse_entered, option.focus_entered]:
		looked_at.connect(describe.bind(tip))
	for left: Signal in [option.mouse_exited, option.focus_exited]:
		left.connect(_describe_chosen)
	return option


func choose(index: int) -> void:
	chosen = clampi(index, 0, options.get_child_count() - 1)
	(options.get_child(chosen) as Button).button_pressed = true
	_describe_chosen()


func describe(tip: Tip) -> void:
	_picture.key = tip.icon
	_title.text = tip.title
	_text.words = tip.text


func _describe_chosen() -> void:
	describe((options.get_child(chosen) as StripOption).tip)
