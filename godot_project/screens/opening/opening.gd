class_name OpeningScreen
extends StoryScreen
## Why anyone goes down there. It ends on the latest explorer's own reason.

## Page n is the picture `opening_n` and the string `opening.n`.
@export var page_count: int = 4
## Of the face with which the explorer sets out.
@export var mood: String = "glad"


func _pages() -> Array[StoryPage]:
	var pages: Array[StoryPage] = []
	for number: int in range(1, page_count + 1):
		var page: StoryPage = StoryPage.new()
		page.picture = Art.scene("opening_%d" % number)
		page.text = tr("opening.%d" % number)
		pages.append(page)
	var view: AdventureView = adventure.view()
	var last: StoryPage = pages[-1]
	last.explorer = view.explorer if view != null else adventure.explorers()[0].id
	last.face = "face.%s_%s" % [last.explorer, mood]
	for explorer: ExplorerView in adventure.explorers():
		if explorer.id == last.explorer:
			last.speech = explorer.intro
	return pages
