class_name Pop
extends Object
## The small bounce with which a control answers a change.


static func play(control: Control, swell: float = 1.3, seconds: float = 0.25) -> void:
	if not Preferences.lively():
		return
	control.pivot_offset_ratio = Vector2(0.5, 0.5)
	var tween: Tween = control.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	tween.tween_property(control, ^"scale", Vector2.ONE, seconds).from(Vector2(swell, swell))
