class_name TalentsPage
extends BuyingPage
## The talent tree. A talent is shown while it is pointed at, since the tree has no room for names.


func _fetch() -> Array[Entry]:
	return home.talents()


func _dress(tile: Button, entry: Entry) -> void:
	(tile as TalentNode).show_talent(entry, _missing(entry).is_empty())
	shelf.queue_sort()
	if not tile.mouse_entered.is_connected(_on_node_pointed_at):
		tile.mouse_entered.connect(_on_node_pointed_at.bind(tile), CONNECT_DEFERRED)
		tile.mouse_exited.connect(_on_node_left, CONNECT_DEFERRED)


func _show_entry(entry: Entry) -> void:
	super(entry)
	if entry == null:
		return
	detail.show_standing(tr("hall.talent.%s" % entry.kind), TalentFrame.TONES[entry.kind])
	var price: String = tr(&"hall.learn_for").format({"amount": entry.price})
	act_button.text = tr(&"hall.learnt") if entry.owned else price
	var missing: PackedStringArray = PackedStringArray() if entry.owned else _missing(entry)
	if entry.awaits != null:
		detail.show_linked(tr(&"hall.awaits"), [entry.awaits])
		detail.show_obstacle("")
	if not missing.is_empty():
		var names: String = tr(&"hall.comma").join(missing)
		detail.show_obstacle(tr(&"hall.learn_first").format({"names": names}))


func _buy(id: String) -> Reply:
	return home.learn(id)


## The names of the talents that lead to this one, and are not learnt.
func _missing(entry: Entry) -> PackedStringArray:
	var names: PackedStringArray = []
	for other: Entry in entries:
		if other.id in entry.requires and not other.owned:
			names.append(other.thing.title)
	return names


func _on_node_pointed_at(node: TalentNode) -> void:
	if Device.pointer_in_use:
		_show_entry(node.entry)


func _on_node_left() -> void:
	if is_inside_tree():
		select(selected)
