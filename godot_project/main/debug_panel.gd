class_name DebugPanel
extends CanvasLayer
## The inspector and the console of `--debug`. F3 shows and hides them.

## A command has changed the adventure.
signal changed

var debugger: Debugger
var main: Main

@onready var console: LineEdit = %Console
@onready var answer: Label = %Answer
@onready var _body: Control = %Body
@onready var _cell: Label = %Cell
@onready var _streams: Label = %Streams
@onready var _events: Label = %Events


func _process(_delta: float) -> void:
	if debugger == null or not _body.visible:
		return
	var battle: BattleScreen = main.screen as BattleScreen
	_cell.text = debugger.cell(battle.chamber.grid.cursor) if battle != null else ""
	_streams.text = debugger.streams()
	_events.text = debugger.events()


func _input(event: InputEvent) -> void:
	if event.is_action_pressed(&"debug"):
		_on_toggle_pressed()


func _on_toggle_pressed() -> void:
	_body.visible = not _body.visible
	if _body.visible:
		console.grab_focus()
	else:
		main.screen.focus_first()


func _on_console_text_submitted(line: String) -> void:
	answer.text = debugger.command(line)
	if answer.text.is_empty():
		console.clear()
		changed.emit()
		console.grab_focus()
