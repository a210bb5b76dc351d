class_name Numerals
extends Object
## Writes large numbers briefly, as the language does: 12.3k, or 1.2万.

## A smaller amount is written in full.
const LEAST_SHORTENED: int = 10000


## It is cut and never rounded up, so that no blow looks larger than it is.
static func short(amount: int) -> String:
	if absi(amount) < LEAST_SHORTENED:
		return str(amount)
	var step: int = TranslationServer.translate(&"numerals.step").to_int()
	var size: int = 1
	var name: String = ""
	for unit: String in TranslationServer.translate(&"numerals.units").split(","):
		if absi(amount) >= size * step:
			size *= step
			name = unit
	var tenths: int = int(amount * 10.0 / size)
	return (_decimal(tenths, 1) if absi(tenths) < 1000 else str(int(tenths / 10.0))) + name


## A percentage as a factor, with fewer decimals as it grows: 1.25, 12.5, 125.
static func factor(percent: int) -> String:
	if absi(percent) < 1000:
		return _decimal(percent, 2)
	return (
		_decimal(int(percent / 10.0), 1) if absi(percent) < 10000 else short(int(percent / 100.0))
	)


static func _decimal(digits: int, places: int) -> String:
	return String.num(digits / pow(10.0, places), places).trim_suffix(".0")
