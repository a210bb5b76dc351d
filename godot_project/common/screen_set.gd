class_name ScreenSet
extends Resource
## The scene for each screen that an adventure can be on.

## By [member AdventureView.screen].
@export var scenes: Dictionary[String, PackedScene] = {}


func make(adventure: Adventure) -> Screen:
	var screen: Screen = scenes[adventure.view().screen].instantiate() as Screen
	screen.adventure = adventure
	return screen
