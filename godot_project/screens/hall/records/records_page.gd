class_name RecordsPage
extends HBoxContainer
## Each explorer's records, and the figures of all adventures together.

@export var card_scene: PackedScene

@onready var cards: Container = %Cards


func show_profile(adventure: Adventure) -> void:
	var bests: Dictionary[String, BestsView] = {}
	for each: BestsView in adventure.home().records():
		bests[each.explorer] = each
	var explorers: Array[ExplorerView] = adventure.explorers()
	Rows.fit(cards, card_scene, explorers.size())
	for card: RecordCard in cards.get_children():
		var explorer: ExplorerView = explorers[card.get_index()]
		card.show_bests(explorer, bests[explorer.id])
	_show_lifetime(adventure.profile(), adventure.home().lifetime())


func _show_lifetime(profile: ProfileView, record: RecordView) -> void:
	(%Adventures as FigureRow).show_amount(profile.adventures)
	(%Wins as FigureRow).show_amount(profile.wins)
	(%Battles as FigureRow).show_amount(record.battles_won)
	(%Bosses as FigureRow).show_amount(record.bosses)
	(%Cells as FigureRow).show_amount(record.cells)
	(%Controls as FigureRow).show_amount(record.controls)
	(%Sharp as FigureRow).show_amount(record.sharp_digs)
	(%Cuts as FigureRow).show_amount(record.cuts)
	(%Finds as FigureRow).show_amount(record.finds)
	(%Sweeps as FigureRow).show_amount(record.sweeps)
	(%Flawless as FigureRow).show_amount(record.flawless_sweeps)
	(%Stirs as FigureRow).show_amount(record.stirs)
	(%Backlashes as FigureRow).show_amount(record.backlashes)
	(%Rounds as FigureRow).show_amount(record.rounds)
	(%Blow as FigureRow).show_amount(record.best_blow)
	(%Tokens as FigureRow).show_amount(record.tokens)
