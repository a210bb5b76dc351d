class_name LineRow
extends PanelContainer
## One line of a settlement: what acts, and what comes of it.

@onready var _icon: Icon = %Icon
@onready var _cause: Label = %Cause
@onready var _result: Label = %Result
@onready var _player: AnimationPlayer = $AnimationPlayer


func show_line(line: LineView) -> void:
	_player.play(&"RESET")
	_icon.key = line.icon
	_cause.text = line.cause
	_result.text = line.result.left(1).to_upper() + line.result.substr(1)
	Art.tint(_result, line.tone)
	Tips.attach(self, [Tip.new(line.icon, line.cause, _result.text)])


func wait() -> void:
	_player.play(&"wait")


func light() -> void:
	_player.play(&"light")
