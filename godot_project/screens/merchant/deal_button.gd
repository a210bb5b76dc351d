class_name DealButton
extends FilledButton
## A trade, with its picture and its gold. One that is too dear can still be pressed, and refused.

## A translation key.
@export var caption: String = "deal.reroll"
## As `kind.id`.
@export var picture: String = "ui.reroll"
## Whether the gold is paid to the explorer.
@export var is_sale: bool = false

@onready var gold: Counter = %Gold
@onready var _picture: Icon = %Picture
@onready var _caption: Label = %Caption


func _ready() -> void:
	super()
	_picture.key = picture
	_caption.text = caption
	accessibility_name = caption


## It hides if the merchant would never do it.
func show_deal(deal: DealView) -> void:
	visible = deal.offered
	if is_sale:
		gold.show_value("+%d" % deal.gold, "safe")
	else:
		gold.show_value(str(deal.gold), "gain" if deal.obstacle.is_empty() else "harm")
	var tips: Array[Tip] = []
	if not deal.obstacle.is_empty():
		tips.append(Tip.new("", "", deal.obstacle))
	Tips.attach(self, tips)
