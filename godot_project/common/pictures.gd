class_name Pictures
extends Object
## Finds a picture in any format, and brings one of any size to the size at which it is shown.

## Of several files with one name, the first of these wins.
const FORMATS: PackedStringArray = ["png", "webp", "svg"]
## A fitted painting keeps up to this many pixels for each on a 1280x720 screen. Being a power of
## two, it has a mipmap of just the size that is shown.
const DENSITY: int = 4


## `stem` is a path without its extension. Empty if there is no such picture.
static func find(stem: String) -> String:
	for format: String in FORMATS:
		if ResourceLoader.exists("%s.%s" % [stem, format]):
			return "%s.%s" % [stem, format]
	return ""


## Null if there is no such picture.
static func open(stem: String) -> Texture2D:
	var path: String = find(stem)
	return null if path.is_empty() else load(path) as Texture2D


## A new texture of the size `box`, with the picture as large in it as its shape allows. `place`
## says where, from (0, 0) to (1, 1). With `may_crop`, an opaque picture fills the box.
static func fitted(
	picture: Texture2D, box: Vector2i, place: Vector2 = Vector2(0.5, 0.5), may_crop: bool = false
) -> Texture2D:
	var size: Vector2 = size_of(picture)
	var shares: Vector2 = Vector2(box) / size
	var vector: DPITexture = picture as DPITexture
	if vector != null and is_equal_approx(shares.x, shares.y):
		return DPITexture.create_from_string(vector.get_source(), shares.x * vector.base_scale)
	var scale: float = minf(shares.x, shares.y)
	var image: Image = pixels(picture, ceili(size.y * scale * DENSITY))
	if may_crop and image.detect_alpha() == Image.ALPHA_NONE:
		scale = maxf(shares.x, shares.y)
	var density: float = clampf(image.get_height() / (size.y * scale), 1.0, DENSITY)
	_resize(image, Vector2i((size * scale * density).round()).maxi(1))
	var whole: Vector2i = Vector2i((Vector2(box) * density).round())
	var sheet: Image = Image.create_empty(whole.x, whole.y, false, Image.FORMAT_RGBA8)
	var corner: Vector2i = Vector2i(Vector2(whole - image.get_size()) * place)
	sheet.blit_rect(image, Rect2i(Vector2i.ZERO, image.get_size()), corner)
	var texture: ImageTexture = _with_mipmaps(sheet)
	texture.set_size_override(box)
	return texture


## The picture as pixels with mipmaps, to be shown at any scale. A vector gets `height` of them.
static func bitmap(picture: Texture2D, height: int) -> Texture2D:
	if picture is CompressedTexture2D:
		return picture
	var is_file: bool = picture is DPITexture and not picture.resource_path.is_empty()
	var cache_path: String = "%s@%dh" % [picture.resource_path, height]
	if is_file and ResourceLoader.has_cached(cache_path):
		return ResourceLoader.get_cached_ref(cache_path) as Texture2D
	var texture: ImageTexture = _with_mipmaps(pixels(picture, height))
	if is_file:
		texture.take_over_path(cache_path)
	return texture


## A copy of the picture's own pixels. A vector has none, and is drawn `height` high.
static func pixels(picture: Texture2D, height: int) -> Image:
	var image: Image = Image.new()
	var vector: DPITexture = picture as DPITexture
	if vector != null:
		var scale: float = vector.base_scale * height / size_of(vector).y
		image.load_svg_from_string(vector.get_source(), scale)
	else:
		image.copy_from(picture.get_image())
	if image.is_empty():
		return Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
	image.decompress()
	image.clear_mipmaps()
	image.convert(Image.FORMAT_RGBA8)
	return image


## To ask a vector is to draw it, so a plain size is read from its source.
static func size_of(picture: Texture2D) -> Vector2:
	var vector: DPITexture = picture as DPITexture
	if vector != null:
		var tag: String = vector.get_source().get_slice("<svg", 1).get_slice(">", 0)
		var width: String = tag.get_slice(' width="', 1).get_slice('"', 0)
		var height: String = tag.get_slice(' height="', 1).get_slice('"', 0)
		if width.is_valid_float() and height.is_valid_float():
			return (Vector2(width.to_float(), height.to_float()) * vector.base_scale).maxf(1.0)
	return picture.get_size().maxf(1.0)


## Halving is fast, and leaves the slow filter little to do.
static func _resize(image: Image, size: Vector2i) -> void:
	while image.get_width() >= size.x * 2 and image.get_height() >= size.y * 2:
		image.shrink_x2()
	if image.get_size() != size:
		image.resize(size.x, size.y, Image.INTERPOLATE_LANCZOS)


static func _with_mipmaps(image: Image) -> ImageTexture:
	image.generate_mipmaps()
	return ImageTexture.create_from_image(image)
