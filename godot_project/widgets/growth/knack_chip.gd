class_name KnackChip
extends PanelContainer
## A knack that is held, with the battles that it still lasts. Its tooltip has its rules.

const TONES: Dictionary[String, String] = {
	"strain": "harm", "burden": "harm", "state": "safe", "preparation": "attack"
}

@onready var _stake: Stake = %Stake


## Among many, the picture stands without the name.
func show_knack(knack: KnackView, named: bool) -> void:
	var thing: Thing = knack.thing
	var words: String = thing.title if named else ""
	if thing.count > 0:
		words += " ×%d" % thing.count
	var tone: String = TONES.get(knack.kind, "plain")
	_stake.show_words(thing.icon, words.strip_edges(), tone)
	(_stake.get_node(^"%Label") as Label).visible = not words.is_empty()
	accessibility_name = thing.title
	Tips.attach(self, [Tip.of(thing)])
