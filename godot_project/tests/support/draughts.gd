extends Object
## Reasons about a map's rock as a player can: from the draughts alone.


## The rock that is hollow in every way in which one or two hollows could give the draughts.
static func proven(map):
	var cells = map.rock.filter(func(rock): return not rock.solid).map(func(rock): return rock.cell)
	var guesses = [[]]
	for first in cells.size():
		guesses.append([cells[first]])
		for second in first:
			guesses.append([cells[first], cells[second]])
	var fitting = guesses.filter(func(hollows): return _fits(map, hollows))
	var is_proven = func(rock): return fitting.all(func(hollows): return rock.cell in hollows)
	return _within_reach(map).filter(is_proven).map(func(rock): return rock.cell)


## The rock beside still air.
static func ruled_out(map):
	var still = map.sites.filter(func(site): return site.draught == 0)
	var is_still = func(rock): return still.any(func(site): return _touch(site.cell, rock.cell))
	return _within_reach(map).filter(is_still).map(func(rock): return rock.cell)


static func _within_reach(map):
	return map.rock.filter(func(rock): return rock.breachable)


static func _fits(map, hollows):
	for site in map.sites:
		var felt = hollows.filter(func(cell): return _touch(site.cell, cell)).size()
		if site.draught >= 0 and site.draught != felt:
			return false
	return true


static func _touch(one, other):
	return one.distance_squared_to(other) <= 2
