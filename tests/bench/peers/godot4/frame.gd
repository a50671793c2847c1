# Animated sprites from four sheets, sorted by y, under labels that change in every frame.
extends Node2D

var sprites: Array[Sprite2D] = []
var labels: Array[Label] = []
var s := 0
var frames := 0
var characters := 0


func _init(n: int) -> void:
	var crowd := Node2D.new()
	crowd.y_sort_enabled = true
	crowd.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	add_child(crowd)
	var sheets: Array[ImageTexture] = []
	for t in 4:
		var image := Image.create_empty(16, 4, false, Image.FORMAT_RGBA8)
		for p in 64:
			image.set_pixel(p % 16, p / 16, Color(t / 3.0, p % 16 / 15.0, p / 16 / 3.0))
		sheets.append(ImageTexture.create_from_image(image))
	for i in n:
		var sprite := Sprite2D.new()
		sprite.texture = sheets[i % 4]
		sprite.hframes = 4
		crowd.add_child(sprite)
		sprites.append(sprite)
	var settings := LabelSettings.new()
	settings.font_size = 8
	for j in n / 20:
		var label := Label.new()
		label.label_settings = settings
		label.position = Vector2(29 * j % 131, 1 + 13 * j % 73)
		add_child(label)
		labels.append(label)


func _physics_process(_delta: float) -> void:
	frames = 0
	for i in sprites.size():
		var sprite := sprites[i]
		var frame := (i + s / 4) % 4
		sprite.position = Vector2(2 + (37 * i + s) % 156, 2 + (61 * i + s * (1 + i % 7)) % 860 / 10.0)
		sprite.frame = frame
		frames += frame * (i % 3)
	characters = 0
	for j in labels.size():
		var text := str((7 * j + 13 * s) % 10000)
		labels[j].text = text
		characters += text.length()
	s += 1


func check() -> String:
	return '{"frames":%d,"characters":%d}' % [frames, characters]
