class_name EndingScreen
extends StoryScreen
## What became of the explorer, and what is remembered of them.


## Whether an adventure has come to an end that is told. One that is given up has no story.
static func is_due(view: AdventureView) -> bool:
	return not view.ending_pages.is_empty() and view.ending != "abandoned"


func _pages() -> Array[StoryPage]:
	var view: AdventureView = adventure.view()
	var blank: Callable = _blank_page.bind(view, Art.scene(view.epilogue.icon.replace(".", "_")))
	var pages: Array[StoryPage] = []
	for text: String in view.ending_pages:
		pages.append(blank.call())
		pages[-1].text = text
	pages[0].title = view.epilogue.title
	# The living have the last word, and the dead the first.
	var farewell: StoryPage = pages[-1] if _lives(view) else pages[0]
	# One who falls in the Deep has only a winner's words, which would ring false.
	if _lives(view) == view.won:
		farewell.face = view.face
		farewell.speech = view.remark if view.remark_is_new else ""
	if not view.memories.is_empty():
		var recalled: StoryPage = blank.call()
		recalled.memories = view.memories
		# An ending of one page is told before it is looked back on.
		pages.insert(maxi(pages.size() - 1, 1), recalled)
	return pages


func _lives(view: AdventureView) -> bool:
	return view.won and (view.result == null or view.result.killer == null)


## Without a `picture`, the ending's icon stands where the adventure ended.
func _blank_page(view: AdventureView, picture: Texture2D) -> StoryPage:
	var page: StoryPage = StoryPage.new()
	page.picture = picture
	page.explorer = view.explorer if _lives(view) else ""
	if picture == null:
		var backdrop: Texture2D = Art.biome(view.biome).backdrop
		page.picture = Art.sharpened(backdrop, book.picture.size.y / backdrop.get_height())
		page.emblem = view.epilogue.icon
	return page
