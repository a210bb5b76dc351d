class_name StoryPage
extends RefCounted
## One page of a [Storybook]. Its words are shown as they are, and what is empty is left out.

var picture: Texture2D
## An icon that stands in the picture, where that is only a backdrop.
var emblem: String = ""
var title: String = ""
var text: String = ""
## Notes under the text, for which the picture fades to sepia.
var memories: PackedStringArray = []
## The id of the explorer who stands in the picture.
var explorer: String = ""
var face: String = ""
var speech: String = ""
