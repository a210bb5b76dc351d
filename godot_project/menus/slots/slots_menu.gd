class_name SlotsMenu
extends Modal
## Chooses one of the profile slots, or deletes one.

## The game must open this slot, anew if it is the one in use.
signal chosen(slot: int)

var adventure: Adventure

@onready var columns: HBoxContainer = %Slots


static func path_of(slot: int) -> String:
	return Preferences.slot_path(slot)


func _ready() -> void:
	super()
	for column: Node in columns.get_children():
		var slot: int = column.get_index() + 1
		(column.get_node(^"Card") as Card).pressed.connect(_choose.bind(slot))
		(column.get_node(^"Delete") as Button).pressed.connect(_ask_to_delete.bind(slot))
	_show()


func _show() -> void:
	for column: Node in columns.get_children():
		var slot: int = column.get_index() + 1
		var profile: ProfileView = Adventure.peek(path_of(slot))
		var title: String = tr(&"slots.slot").format({"slot": slot})
		var in_use: String = tr(&"slots.in_use") if slot == Preferences.settings.slot else ""
		var icon: String = "ui.profile" if profile != null else "ui.unknown"
		(column.get_node(^"Card") as Card).show_tip(
			Tip.new(icon, title, _describe(slot, profile)), in_use
		)
		(column.get_node(^"Delete") as Button).disabled = profile == null


func _describe(slot: int, profile: ProfileView) -> String:
	if profile == null:
		return tr(&"slots.empty")
	if profile.rank == 0:
		return Adventure.peek_problem(path_of(slot))
	var facts: Dictionary = {
		"rank": profile.rank, "tokens": profile.tokens, "begun": profile.adventures
	}
	var mods: String = Adventure.peek_problem(path_of(slot))
	return "\n".join([profile.name, tr(&"slots.facts").format(facts), mods]).strip_edges()


func _choose(slot: int) -> void:
	close()
	chosen.emit(slot)


func _ask_to_delete(slot: int) -> void:
	var text: String = tr(&"slots.delete_text").format({"slot": slot})
	Dialog.ask(self, &"slots.delete_title", text, &"slots.delete", _delete.bind(slot))


func _delete(slot: int) -> void:
	var in_use: bool = adventure != null and slot == Preferences.settings.slot
	if in_use:
		adventure.close()
	var problem: String = Adventure.delete_slot(path_of(slot))
	_show()
	var reopen: Callable = _choose.bind(slot) if in_use else _show
	if problem.is_empty():
		reopen.call()
	else:
		Dialog.tell(self, &"notice.title", problem).closed.connect(reopen)
