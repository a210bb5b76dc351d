class_name AdventureKind
extends Object
## The values of [member AdventureView.kind] and [member Departure.kind].

const FRESH: String = "fresh"
const SEEDED: String = "seeded"
const DAILY: String = "daily"
