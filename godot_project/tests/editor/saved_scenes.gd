@tool
extends "res://tests/editor/scenes.gd"
## As `scenes.gd`, for the Godot that wrote the files. It saves them all, with their samples on
## show, and the caller sees whether any has changed.


func run():
	await super()
	save_resources_and_settings()


func _use(_scene):
	save_scene()
