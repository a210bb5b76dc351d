class_name Feats
extends PanelContainer
## The best blow, and the adventure in figures. Its tooltip has the report on the sweeping.

@onready var blow: Control = %Blow
@onready var _damage: Label = %Damage
@onready var _figures: Control = %Figures


func _ready() -> void:
	var burst: TextureRect = %Burst
	burst.texture = Art.sharpened(
		burst.texture, burst.custom_minimum_size.x / burst.texture.get_width()
	)


func show_view(view: AdventureView) -> void:
	blow.visible = view.record.best_blow > 0
	_damage.text = Numerals.short(view.record.best_blow)
	# Each counter is named after the member of the record that it shows.
	for counter: Counter in _figures.get_children():
		var figure: String = counter.name.to_snake_case()
		counter.show_value(tr("figure.%s" % figure).format({"amount": view.record.get(figure)}))
	Tips.attach(self, [Tip.new("", "", view.report)])
