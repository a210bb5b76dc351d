class_name Safeguards
extends HBoxContainer
## What decides the price of a flag or a mistake: free flags, wards, and whether a sweep can
## still be flawless.

## Tints the mark of a flawless board once it is lost.
@export var lost_tint: Color = Color(0.45, 0.42, 0.52, 0.7)

@onready var _free_flags: Counter = $FreeFlags
@onready var _wards: Counter = $Wards
@onready var _flawless: Control = $Flawless


func show_views(board: BoardView, battle: BattleView) -> void:
	_free_flags.visible = battle.max_free_flags > 0
	_count(_free_flags, battle.free_flags, &"chamber.free_flags_tip")
	_wards.visible = battle.wards > 0
	_count(_wards, battle.wards, &"chamber.wards_tip")
	($Flawless/Icon as Icon).self_modulate = Color.WHITE if board.flawless else lost_tint
	var about: StringName = &"chamber.flawless_tip" if board.flawless else &"chamber.flawed_tip"
	Tips.attach(_flawless, [Tip.new("", "", tr(about))])


func _count(counter: Counter, amount: int, tip: StringName) -> void:
	counter.show_value(str(amount), "plain" if amount > 0 else "quiet")
	Tips.attach(counter, [Tip.new("", "", tr(tip).format({"amount": amount}))])
