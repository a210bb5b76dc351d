class_name ScreenSet
extends Resource
## The scene for each screen that an adventure can be on.

## By [member AdventureView.screen].
@export var scenes: Dictionary[String, PackedScene] = {}
## In place of the `reward` scene, for a merchant who trades.
@export var merchant: PackedScene


func make(adventure: Adventure) -> Screen:
	var view: AdventureView = adventure.view()
	var trades: bool = view.offer != null and view.offer.trade != null
	var screen: Screen = (merchant if trades else scenes[view.screen]).instantiate() as Screen
	screen.adventure = adventure
	return screen
