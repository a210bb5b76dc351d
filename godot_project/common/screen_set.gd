class_name ScreenSet
extends Resource
## The scene for each screen that an adventure can be on.

## By [member AdventureView.screen].
@export var scenes: Dictionary[String, PackedScene] = {}
## In place of the `reward` scene, for a merchant who trades.
@export var merchant: PackedScene
## In place of the `encounter` scene, for a mechanism that is a puzzle.
@export var mechanism: PackedScene


func make(adventure: Adventure) -> Screen:
	var view: AdventureView = adventure.view()
	var trades: bool = view.offer != null and view.offer.trade != null
	var scene: PackedScene = merchant if trades else scenes[view.screen]
	if view.encounter != null and view.encounter.puzzle != null and mechanism != null:
		scene = mechanism
	var screen: Screen = scene.instantiate() as Screen
	screen.adventure = adventure
	return screen
