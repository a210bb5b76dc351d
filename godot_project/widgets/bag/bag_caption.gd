class_name BagCaption
extends HBoxContainer
## Beside the bag between battles: how full it is, and how to make room.

@onready var _count: Label = %Count
@onready var _advice: Label = %Advice


## It gives way to the note on what does not fit.
func show_view(view: AdventureView) -> void:
	visible = view.overflow_text.is_empty()
	_count.text = tr(&"bag_caption.count").format({"held": view.bag.size(), "most": view.bag_slots})
	Art.tint(_count, "gain" if view.bag.size() >= view.bag_slots else "plain")
	var wares: Array = view.offer.wares if view.offer != null else []
	var swaps: bool = wares.any(func(ware: WareView) -> bool: return ware.needs_room)
	_advice.text = "bag_caption.swap" if swaps else "bag_caption.drop"
	_advice.visible = view.bag.any(func(item: ItemView) -> bool: return item.droppable)
