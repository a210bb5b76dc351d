@tool
class_name Sample
extends Resource
## Picks the situation that a scene shows when it runs alone. They are listed in `data/samples/`.

@export var situation: String = "battle"


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "situation":
		property["hint"] = PROPERTY_HINT_ENUM
		property["hint_string"] = ",".join(Adventure.sample_names())
