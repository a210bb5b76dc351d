class_name FigureBox
extends PanelContainer
## One large figure under its caption. It rolls to each new value, and can show a coming change.

## A translation key.
@export var caption: String = "tally.attack"
## The picture beside the figure, as `kind.id`. Empty for none.
@export var icon: String = ""
## A colour of the theme's palette.
@export var tone: String = "plain"
## The figure is in hundredths, and is shown as a factor: 150 as 1.5.
@export var is_factor: bool = false
## Written before any figure but 0.
@export var prefix: String = ""
## A figure that would be wider than this is written smaller.
@export var widest_figure: float = 72.0
@export var roll_time: float = 0.22
## Seconds that the box takes to fade from a flash.
@export var flash_time: float = 0.45
@export var flash_tint: Color = Color(1.9, 1.9, 1.9)
@export var shatter_tint: Color = Color(2.2, 0.5, 0.5)

var value: int = 0

var _shown: bool = false
var _roll: Tween
var _flash: Tween

@onready var figure: Label = %Figure
@onready var change: Label = %Change
@onready var _caption: Label = %Caption
@onready var _icon: Icon = %Icon
@onready var _shards: CPUParticles2D = %Shards
@onready var _font_size: int = figure.get_theme_font_size(&"font_size")


func _ready() -> void:
	show_caption(caption)
	show_look(icon, tone)


func show_caption(words: String) -> void:
	_caption.text = words


func show_look(picture: String, colour: String) -> void:
	_icon.key = picture
	_icon.visible = not picture.is_empty()
	self_modulate = Art.colour(colour)
	Art.tint(_caption, colour)


func show_value(amount: int) -> void:
	if _shown and amount == value:
		return
	var from: int = value
	var rolls: bool = _shown and Preferences.lively()
	set_value(amount)
	if rolls:
		Pop.play(figure, 1.35)
		_roll = create_tween()
		_roll.tween_method(_write, from, amount, roll_time)


## With no roll and no bounce.
func set_value(amount: int) -> void:
	if _roll != null:
		_roll.kill()
	_shown = true
	value = amount
	_write(amount)


## Tags the box with how far `amount` is from its value. The tag is hidden if they are the same.
func show_change(amount: int, is_good: bool) -> void:
	change.visible = amount != value
	if change.visible:
		change.text = ("+" if amount > value else "−") + _words(absi(amount - value))
		change.self_modulate = Art.colour("safe" if is_good else "harm")


func flash() -> void:
	_fade_from(flash_tint)


func shatter() -> void:
	_fade_from(shatter_tint)
	if Preferences.lively():
		_shards.color = self_modulate
		_shards.restart()


func _fade_from(tint: Color) -> void:
	if not Preferences.lively():
		return
	if _flash != null:
		_flash.kill()
	_flash = create_tween()
	_flash.tween_property(self, ^"modulate", Color.WHITE, flash_time).from(tint)


func _write(amount: int) -> void:
	figure.text = (prefix if amount != 0 else "") + _words(amount)
	var font: Font = figure.get_theme_font(&"font")
	var width: float = (
		font.get_string_size(figure.text, HORIZONTAL_ALIGNMENT_LEFT, -1, _font_size).x
	)
	# Even sizes only, as the font draws its glyphs anew for each.
	var fitting: int = mini(_font_size, 2 * floori(_font_size * widest_figure / width / 2.0))
	if fitting != figure.get_theme_font_size(&"font_size"):
		figure.add_theme_font_size_override(&"font_size", fitting)


func _words(amount: int) -> String:
	return Numerals.factor(amount) if is_factor else Numerals.short(amount)
