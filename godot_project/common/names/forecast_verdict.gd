class_name ForecastVerdict
extends Object
## The values of [member ForecastView.verdict], which is empty if the battle goes on.

const WON: String = "won"
const DIED: String = "died"
const FLED: String = "fled"
