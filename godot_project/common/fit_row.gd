@tool
class_name FitRow
extends Fit
## A [Fit] as high as its row, which is scaled down only when it is too long.


func _get_minimum_size() -> Vector2:
	var height: float = 0.0
	for child: Control in get_children():
		height = maxf(height, child.get_combined_minimum_size().y)
	return Vector2(0.0, height)
