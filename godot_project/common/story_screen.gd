class_name StoryScreen
extends Screen
## A screen that is one [Storybook], and is finished when that is read or skipped.

@onready var book: Storybook = $Storybook


func refresh() -> void:
	book.show_pages(_pages())


func focus_first() -> void:
	Focus.give(book.next_button)


func _open() -> void:
	book.finished.connect(finished.emit)


## At least one, in the current language.
func _pages() -> Array[StoryPage]:
	return []
