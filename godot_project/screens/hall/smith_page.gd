class_name SmithPage
extends BuyingPage
## The relics that can be made for the next adventure.


func _fetch() -> Array[Entry]:
	return home.recipes()


func _dress(tile: Button, entry: Entry) -> void:
	var closed: bool = not entry.owned and not entry.obstacle.is_empty()
	(tile as EntryTile).show_entry(entry, closed, entry.owned)


func _buy(id: String) -> Reply:
	return home.craft(id)
