extends Contraption
## Coins on a coffin's lid. A liar's is turned face down.


func _build() -> void:
	for index: int in pieces.size():
		pieces[index].write(^"Name", tr(puzzle.faces[index]))


func _pose() -> void:
	for index: int in pieces.size():
		var lies: bool = setting[index] == 1
		_ease(pieces[index].part(^"Heads"), ^"scale:x", float(not lies))
		_ease(pieces[index].part(^"Tails"), ^"scale:x", float(lies))
		var state: String = tr(&"piece.lies" if lies else &"piece.honest")
		pieces[index].write(^"State", state)
		Art.tint(pieces[index].part(^"State"), "harm" if lies else "safe")
		_name_piece(index, &"piece.coin", {"name": tr(puzzle.faces[index]), "state": state})
