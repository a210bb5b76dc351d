@tool
class_name RouteSign
extends Counter
## The route that the explorer follows, and how far.


## Null before the first step.
func show_route(route: Thing) -> void:
	visible = route != null
	if visible:
		icon = route.icon
		var words: String = tr(&"map.route").format({"route": route.title, "amount": route.count})
		show_value(words, "gain")
		accessibility_name = words
		Tips.attach(self, [Tip.new(route.icon, words, route.gist)])
