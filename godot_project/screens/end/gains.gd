class_name Gains
extends VBoxContainer
## What the profile keeps of an adventure: tokens, experience and unlocks. Then what lies ahead.

@export var card_scene: PackedScene
## Seconds in which the tokens count, and the bar fills.
@export var token_time: float = 0.45
@export var experience_time: float = 0.8
## Seconds for each unlock, unless all together would take longer than the second.
@export var unlock_time: float = 0.45
@export var most_unlock_time: float = 2.4

var _profile: ProfileView
var _tokens: int
var _experience: int

@onready var unlocks: Control = %Unlocks
@onready var bar: ProgressBar = %Bar
@onready var _coin: Icon = %Coin
@onready var _earned: Label = %Earned
@onready var _held: Label = %Held
@onready var _shield: Icon = %Shield
@onready var _rank: Label = %Rank
@onready var _learnt: Label = %Learnt
@onready var _progress: Label = %Progress
@onready var _heading: Label = %Heading
@onready var _scroll: ScrollContainer = %Scroll
@onready var _next_talent: UnlockCard = %NextTalent
@onready var _next_rank: UnlockCard = %NextRank


func show_gains(adventure: Adventure, view: AdventureView) -> void:
	_profile = adventure.profile()
	_tokens = view.record.tokens
	_experience = mini(view.experience, _profile.experience)
	_show_tokens(_tokens)
	_held.text = tr(&"end.held").format({"total": _profile.tokens})
	_show_experience(_experience)
	_show_unlocks(view.unlocks)
	_show_next_talent(adventure.home().talents())
	_show_next_rank()
	var heading: StringName = &"end.ahead" if view.unlocks.is_empty() else &"end.unlocked"
	_heading.text = tr(heading).format({"amount": view.unlocks.size()})
	_heading.visible = not view.unlocks.is_empty() or _next_talent.visible or _next_rank.visible


func count_up(reckoning: Reckoning) -> void:
	_show_tokens(0)
	_show_experience(0)
	reckoning.count(_show_tokens, 0, _tokens, token_time)
	reckoning.reveal(_held, &"coin")
	reckoning.flourish(Pop.play.bind(_coin))
	reckoning.count(_show_experience, 0, _experience, experience_time, 4.0)
	reckoning.reveal(_heading)
	reckoning.reveal(_scroll.get_v_scroll_bar())
	var cards: Array[Node] = unlocks.get_children()
	for card: UnlockCard in cards:
		reckoning.flourish(_scroll.ensure_control_visible.bind(card))
		reckoning.reveal(card, &"achievement", card.get_index())
		reckoning.wait(minf(unlock_time, most_unlock_time / cards.size()))
	reckoning.then(_scroll.set_v_scroll.bind(0))
	reckoning.reveal(_next_talent)
	reckoning.reveal(_next_rank)


func _show_tokens(amount: int) -> void:
	_earned.text = "+%d" % amount


## As it stands once this much of the adventure's experience has been added.
func _show_experience(added: int) -> void:
	var have: int = _profile.experience - _experience + added
	var steps: PackedInt64Array = _profile.rank_steps
	var rank: int = steps.bsearch(have, false)
	var title: String = tr(&"promotion.rank").format({"amount": rank})
	if added > 0 and _rank.text != title and not _rank.text.is_empty():
		Pop.play(_shield, 1.8, 0.45)
	_rank.text = title
	_learnt.text = tr(&"end.experience").format({"amount": added})
	if rank < steps.size():
		bar.ratio = inverse_lerp(steps[rank - 1], steps[rank], have)
		_progress.text = "%d / %d" % [have, steps[rank]]
	else:
		bar.ratio = 1.0
		_progress.text = tr(&"end.top_rank")


## Achievements that open nothing come last.
func _show_unlocks(gained: Array[UnlockView]) -> void:
	var first: Array[UnlockView] = []
	var last: Array[UnlockView] = []
	for unlock: UnlockView in gained:
		if unlock.kind != UnlockKind.ACHIEVEMENT:
			first.push_front(unlock)
		elif unlock.opens.is_empty():
			last.append(unlock)
		else:
			first.append(unlock)
	first.append_array(last)
	Rows.fit(unlocks, card_scene, first.size())
	for card: UnlockCard in unlocks.get_children():
		card.show_unlock(first[card.get_index()])
	unlocks.visible = not first.is_empty()


## The dearest that can be learnt now, or else the cheapest that is being saved for.
func _show_next_talent(talents: Array[Entry]) -> void:
	var owned: PackedStringArray = []
	for talent: Entry in talents:
		if talent.owned:
			owned.append(talent.id)
	var is_owned: Callable = func(id: String) -> bool: return id in owned
	var dearest: Entry = null
	var cheapest: Entry = null
	for talent: Entry in talents:
		if talent.owned:
			continue
		if talent.obstacle.is_empty():
			dearest = talent if dearest == null or talent.price > dearest.price else dearest
		elif talent.price > _profile.tokens and Array(talent.requires).all(is_owned):
			cheapest = talent if cheapest == null or talent.price < cheapest.price else cheapest
	_next_talent.visible = dearest != null or cheapest != null
	if dearest != null:
		_next_talent.show_tip(Tip.of(dearest.thing), tr(&"end.can_learn"), "safe")
	elif cheapest != null:
		var short: Dictionary = {"amount": cheapest.price - _profile.tokens}
		_next_talent.show_tip(Tip.of(cheapest.thing), tr(&"end.tokens_short").format(short))


func _show_next_rank() -> void:
	_next_rank.visible = _profile.next_rank_experience > 0
	var title: String = tr(&"promotion.rank").format({"amount": _profile.rank + 1})
	var short: Dictionary = {"amount": _profile.next_rank_experience - _profile.experience}
	var tip: Tip = Tip.new("ui.lock", title, _profile.next_rank_text)
	_next_rank.show_tip(tip, tr(&"end.experience_short").format(short))
