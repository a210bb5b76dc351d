extends Object
## Lists the library's classes as scripts see them, one line for each member.


## Each class's lines, sorted, by the class's name.
static func current():
	var classes = {}
	for title in ClassDB.get_class_list():
		if ClassDB.class_get_api_type(title) == ClassDB.API_EXTENSION:
			classes[title] = _members(title)
	return classes


## What `released` has and `now` lacks. A member whose type has changed is another line.
static func missing(released, now):
	var lines = []
	for title in released:
		for member in released[title]:
			if member not in now.get(title, []):
				lines.append("%s: %s" % [title, member])
	return lines


static func _members(title):
	var lines = ["extends %s" % ClassDB.get_parent_class(title)]
	if ClassDB.can_instantiate(title):
		lines.append("new()")
	for method in ClassDB.class_get_method_list(title, true):
		var keyword = "static func" if method.flags & METHOD_FLAG_STATIC else "func"
		var arguments = ", ".join(method.args.map(_type))
		lines.append("%s %s(%s) -> %s" % [keyword, method.name, arguments, _type(method["return"])])
	for property in ClassDB.class_get_property_list(title, true):
		lines.append("var %s: %s" % [property.name, _type(property)])
	for constant in ClassDB.class_get_integer_constant_list(title, true):
		lines.append(
			"const %s = %d" % [constant, ClassDB.class_get_integer_constant(title, constant)]
		)
	for each in ClassDB.class_get_signal_list(title, true):
		lines.append("signal %s(%s)" % [each.name, ", ".join(each.args.map(_type))])
	lines.sort()
	return lines


static func _type(info):
	if info.type == TYPE_NIL:
		return "Variant" if info.usage & PROPERTY_USAGE_NIL_IS_VARIANT else "void"
	if info.type == TYPE_OBJECT:
		return info["class_name"]
	if info.type in [TYPE_ARRAY, TYPE_DICTIONARY] and not info.hint_string.is_empty():
		return "%s[%s]" % [type_string(info.type), info.hint_string]
	return type_string(info.type)
