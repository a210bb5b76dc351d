class_name Narrator
extends Timer
## Chooses what the line under the board says: news, advice, the enemies' quirks as a battle opens,
## or else the controls. News passes, and quirks take turns, each time that this timer ends.

@export var message: Message
## The quirks are on show until this much AP of the first round is spent.
@export var quirk_ap: int = 3

var _board: BoardView
var _news: Thing
var _quirks: PackedStringArray = []
var _turn: int = 0


func show_views(board: BoardView, battle: BattleView) -> void:
	_board = board
	_quirks.clear()
	# An enemy's tooltip has the lines after its first.
	if battle.round == 1 and battle.max_ap - battle.ap < quirk_ap:
		for enemy: FighterView in battle.enemies:
			var facts: Dictionary = {"who": enemy.title, "quirk": enemy.quirk.get_slice("\n", 0)}
			var words: String = tr(&"message.quirk").format(facts)
			if not enemy.quirk.is_empty() and words not in _quirks:
				_quirks.append(words)
	message.keep_room_for(_quirks)
	_speak()


## Says this next, before all else.
func bring_news(news: Thing) -> void:
	_news = news
	start()


## Drops the news, and says nothing more until it is shown a board.
func hush() -> void:
	_news = null
	stop()


func say_advice(advice: AdviceView) -> void:
	var sharp: bool = advice.kind == AdviceKind.SHARP
	message.say(advice.text, "ui.sharp" if sharp else "ui.hint", "gain" if sharp else "plain")


func _speak() -> void:
	if _news != null:
		message.say(_news.text, _news.icon, "control")
	elif not _board.advice.is_empty():
		say_advice(_board.advice[-1])
	elif _board.prompt != null:
		message.say_prompt(_board.prompt)
	elif not _quirks.is_empty():
		message.say(_quirks[_turn % _quirks.size()], "ui.quirk", "plain")
		if _quirks.size() > 1 and is_stopped():
			start()
	else:
		message.say_controls()


func _on_timeout() -> void:
	_news = null
	_turn += 1
	_speak()
