class_name RoundEnd
extends Object
## The values of [member GameEvent.detail] for [constant EventKind.ROUND_ENDED].

const OUT_OF_AP: String = "out_of_ap"
const STOPPED: String = "stopped"
const SWEPT: String = "swept"
