class_name RelicRow
extends PanelContainer
## A held relic in full, with what it has contributed.

@onready var gifts: Label = %Gifts
@onready var _picture: Icon = %Picture
@onready var _marks: RelicMarks = %Marks
@onready var _title: Label = %Title
@onready var _kind: KindLine = %KindLine
@onready var _text: KeywordText = %Text
@onready var _notes: RelicNotes = %Notes
@onready var _ledger: Control = %Ledger
@onready var _share: ProgressBar = %Share


## Without `has_ledger`, no relic has contributed, and the words take the whole row.
func show_relic(held: SheetRelic, has_ledger: bool) -> void:
	var thing: Thing = held.thing
	_picture.key = thing.icon
	_marks.show_relic(thing.relic)
	_title.text = thing.title
	_kind.show_relic(thing.relic)
	_text.words = thing.gist
	Tips.attach(self, Tip.combo_of(thing))
	_notes.show_relic(thing.relic)
	_ledger.visible = has_ledger
	var lines: PackedStringArray = []
	for gift: GiftView in held.gifts:
		lines.append(gift.text.replace(str(gift.amount), Numerals.short(gift.amount)))
	gifts.text = "—" if lines.is_empty() else "\n".join(lines)
	Art.tint(gifts, "quiet" if lines.is_empty() else "plain")
	_share.visible = held.damage_share > 0.0
	_share.value = held.damage_share
	accessibility_name = thing.title
	accessibility_description = "%s %s" % [thing.text, " ".join(lines)]
