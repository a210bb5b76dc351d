class_name Glossary
extends Object
## The definitions of keywords. A keyword is the key of its name, such as `keyword.focus` or
## `status.fire`.

## Within a node of this group, a definition has the tables' amounts and not the level's.
const AS_WRITTEN: StringName = &"as_written"


## Each once, in the order of reading.
static func keywords_in(text: String) -> PackedStringArray:
	var keywords: PackedStringArray = []
	for run: TextRun in Keywords.runs(text):
		if not run.keyword.is_empty() and run.keyword not in keywords:
			keywords.append(run.keyword)
	return keywords


## All the rules text on show within a control.
static func text_in(control: Control) -> String:
	var texts: PackedStringArray = []
	for node: Node in control.find_children("*", "RichTextLabel", true, false):
		var text: KeywordText = node as KeywordText
		if text != null and text.is_visible_in_tree():
			texts.append(text.said())
	return "\n".join(texts)


## The definition, for the adventure that is shown where `place` is; null if there is none.
static func define(keyword: String, place: Node) -> Tip:
	var thing: Thing = null
	var as_written: bool = false
	while place != null:
		as_written = as_written or place.is_in_group(AS_WRITTEN)
		if place.get(&"adventure") is Adventure:
			var adventure: Adventure = place.get(&"adventure")
			thing = Keywords.about(keyword, adventure, as_written)
			break
		place = place.get_parent()
	if thing == null:
		return null
	var tip: Tip = Tip.new(thing.icon, thing.title, thing.gist)
	tip.keyword = keyword
	return tip


## What the keywords of a text and of its tips mean, but for those that a tip is itself about. The
## names of content come first, since a player soon knows the terms of the rules.
static func explain(text: String, tips: Array[Tip], place: Node) -> Array[Tip]:
	var names: Array[Tip] = []
	var terms: Array[Tip] = []
	for tip: Tip in tips:
		text += "\n" + tip.rules()
	for keyword: String in keywords_in(text):
		var meaning: Tip = define(keyword, place)
		if meaning != null and not tips.any(meaning.is_same_subject):
			(terms if meaning.is_term() else names).append(meaning)
	return names + terms
