class_name CodexMenu
extends Modal
## The codex over any screen. In a battle it opens at the first enemy.

const SCENE: String = "res://menus/codex/codex_menu.tscn"

var adventure: Adventure

@onready var codex: Codex = %Codex


static func open(beneath: Control, shown: Adventure) -> void:
	var menu: CodexMenu = (load(SCENE) as PackedScene).instantiate() as CodexMenu
	menu.adventure = shown
	menu.open_over(beneath)


func _ready() -> void:
	super()
	if adventure == null:
		adventure = Adventure.sample("chronicler")
	codex.show_profile(adventure)
	var battle: Battle = adventure.battle()
	if battle != null and not battle.view().enemies.is_empty():
		codex.turn_to("enemy.%s" % battle.view().enemies[0].kind)


func focus_first() -> void:
	Focus.give(codex.selected_tile())
