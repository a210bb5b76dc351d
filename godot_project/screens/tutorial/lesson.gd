class_name Lesson
extends Resource
## One step of the tutorial.

## A translation key. `{ui_accept}`, `{flag}` and so on become the controls of the device in use.
@export var text: StringName
## If set, the lesson starts a new battle on this sample.
@export var sample: String = ""
## The action that ends the lesson, as in [signal BattleScreen.acted]. Without one, the player reads
## and presses Next. With `win`, they play freely until the battle is over.
@export var verb: StringName = &""
## The cell that the action is on.
@export var cell: Vector2i = BoardGrid.NOWHERE
## Numbers to light.
@export var clues: Array[Vector2i] = []
## The name of a control of the battle screen to point at.
@export var control: String = ""
