class_name IntentBubble
extends PanelContainer
## What an enemy will do in this round: its move, and each blow as it will land.

@export var figure_scene: PackedScene

@onready var figures: BoxContainer = %Figures
@onready var _move: Icon = %Move
@onready var _name: Label = %Name


## With `narrow`, several blows stand one above another.
func show_intent(move: Thing, parts: Array[Threat], narrow: bool) -> void:
	var threats: Array[Threat] = parts.filter(
		func(part: Threat) -> bool: return part.is_blow or part.tether >= 0
	)
	_move.key = move.icon
	_name.text = move.title
	_name.visible = threats.is_empty()
	figures.visible = not threats.is_empty()
	figures.vertical = narrow
	Rows.fit(figures, figure_scene, threats.size())
	var tone: String = "quiet"
	for index: int in threats.size():
		(figures.get_child(index) as ThreatFigure).show_threat(threats[index], "")
		if threats[index].lands() and tone == "quiet":
			tone = Threat.tone_of(threats[index].tether)
	self_modulate = Art.colour(tone)


## Null if none of its blows has this tether.
func figure_of(tether: int) -> ThreatFigure:
	for figure: ThreatFigure in figures.get_children():
		if figure.tether == tether and visible:
			return figure
	return null
