class_name SheetGrowth
extends HBoxContainer
## The explorer's attributes, fatigue, morale and knacks.

@export var chip_scene: PackedScene
## With more knacks than these, their names give way.
@export var most_named: int = 9

@onready var radar: Radar = %Radar
@onready var knacks: HFlowContainer = %Knacks
@onready var _fatigue: Meter = %Fatigue
@onready var _morale: Meter = %Morale
@onready var _knacks_title: Label = %KnacksTitle


func show_growth(tracks: Array[TrackView], held: Array[KnackView]) -> void:
	radar.show_tracks(tracks)
	_fatigue.show_track(tracks[Tracks.FATIGUE])
	_morale.show_track(tracks[Tracks.MORALE])
	_knacks_title.visible = not held.is_empty()
	Rows.fit(knacks, chip_scene, held.size())
	var named: bool = held.size() * TextSize.growth() <= most_named
	for chip: KnackChip in knacks.get_children():
		chip.show_knack(held[chip.get_index()], named)
