class_name MomentCard
extends PanelContainer
## A moment in words: what was played beside what there was to do, and why that was sure.

## `move` is null if the moment has none.
signal move_shown(move: MoveView)
signal watch_pressed

var moment: MomentView

@onready var played: LineCard = %Played
@onready var better: LineCard = %Better
@onready var watch_button: Button = %Watch
@onready var _icon: Icon = %Icon
@onready var _title: Label = %Title
@onready var _headline: Label = %Headline
@onready var _story: KeywordText = %Story
@onready var _proof: Control = %Proof
@onready var _proof_title: Label = %ProofTitle
@onready var _reason: KeywordText = %Reason
@onready var _foes: Foes = %Foes
@onready var _threats: ThreatList = %Threats


## `then` is the adventure as it stood.
func show_moment(shown: MomentView, then: Adventure) -> void:
	moment = shown
	_icon.key = moment.icon
	_title.text = moment.title
	_headline.text = moment.headline
	_story.words = moment.story
	var has_outcomes: bool = not moment.outcomes.is_empty()
	var max_health: int = then.view().max_health
	played.visible = has_outcomes
	played.show_moves(moment.played, true)
	better.show_moves(moment.moves, false)
	var tone: String = "quiet" if moment.played.is_empty() else "harm"
	played.show_outcome(moment.outcomes[0] if has_outcomes else null, max_health, tone)
	better.show_outcome(moment.outcomes[1] if has_outcomes else null, max_health, "safe")
	var battle: Battle = then.battle()
	_foes.show_battle(battle.view(), Art.biome(then.view().biome))
	_threats.show_threats(battle.forecast(), battle.view(), battle.board().view().tethers)
	choose_move(0)


func choose_move(index: int) -> void:
	var move: MoveView = moment.moves[index] if index < moment.moves.size() else null
	better.mark(index)
	_proof.visible = move != null
	if move != null:
		var heading: StringName = &"review.proof_of" if moment.moves.size() > 1 else &"review.proof"
		_proof_title.text = tr(heading).format({"number": index + 1})
		_reason.words = move.reason
	move_shown.emit(move)


func _on_watch_pressed() -> void:
	watch_pressed.emit()
