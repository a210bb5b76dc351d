class_name CellTerrain
extends Object
## The values of [member BoardView.terrains].

const PLAIN: String = "plain"
const FOG: String = "fog"
const LAVA: String = "lava"
const ICE: String = "ice"
const ICE_CRACKED: String = "ice_cracked"
const WEB: String = "web"
const ROCK: String = "rock"
