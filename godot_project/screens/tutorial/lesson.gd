class_name Lesson
extends Resource
## One step of the tutorial.

## A translation key. `{ui_accept}`, `{flag}` and so on become the controls of the device in use.
@export var text: StringName
## If set, the lesson starts a new battle on this sample.
@export var sample: String = ""
## The action that it asks for, as in [signal BattleScreen.acted]. Without one, the player reads and
## presses Next. With `stop`, it lasts through the clash. With `win`, they play the battle freely.
@export var verb: StringName = &""
## The cell that the action is on, or that the text speaks of.
@export var cell: Vector2i = BoardGrid.NOWHERE
## Whether that cell is left unframed, for the player to work out.
@export var is_riddle: bool = false
## Numbers to light.
@export var clues: Array[Vector2i] = []
## The name of a control of the battle screen to point at.
@export var control: String = ""
## The topic of a one-time tip that is needless after this lesson.
@export var replaces_tip: String = ""


## Whether the player may take this action.
func allows(action: StringName, at: Vector2i) -> bool:
	if verb == &"win" or action in [&"walk_to", &"note"]:
		return true
	return action == verb and at == cell or verb == &"stop" and action == &"settle"


## Whether this action, now taken and shown, completes it.
func is_done_by(action: StringName, battle: Battle) -> bool:
	match verb:
		&"win":
			return action == &"settle" and battle.is_over()
		&"stop":
			return action == &"settle"
	return action == verb
