class_name ChoiceResult
extends Object
## The values of [member EncounterView.outcome], and of the detail of [constant EventKind.CHOSE].

const SUCCESS: String = "success"
const FAILURE: String = "failure"
