class_name LineRow
extends PanelContainer
## One line of a settlement: what acts, and what comes of it.

@onready var _icon: Icon = %Icon
@onready var _cause: Label = %Cause
@onready var _result: Label = %Result
@onready var _player: AnimationPlayer = $AnimationPlayer


static func result_of(line: LineView) -> String:
	return line.result.left(1).to_upper() + line.result.substr(1)


## `face` is the explorer's, which stands for its strike.
func show_line(line: LineView, face: String) -> void:
	_player.play(&"RESET")
	_icon.key = face if line.kind == LineKind.STRIKE else line.icon
	_cause.text = line.cause
	_result.text = result_of(line)
	Art.tint(_result, line.tone)
	Tips.attach(self, [Tip.new(_icon.key, line.cause, _result.text)])


func light() -> void:
	_player.play(&"light")
