extends Object
## The adventures that a release recorded, and their reviews.


static func released(name):
	return ProjectSettings.globalize_path("res://") + "../tests/replays/v1/plain/%s.jsonl" % name


## Opens the review of a path or an adventure, and returns at once.
static func begin_review(screen, subject):
	var menu = load(ReviewMenu.SCENE).instantiate()
	menu.open_over(screen)
	if subject is Adventure:
		menu.open_adventure(subject)
	else:
		menu.open_replay(subject)
	return menu


## The same, but it waits until the review is on show.
static func review(screen, subject):
	var menu = begin_review(screen, subject)
	while menu.view == null:
		await menu.get_tree().process_frame
	await menu.get_tree().process_frame
	return menu
