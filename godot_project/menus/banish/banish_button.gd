class_name BanishButton
extends Button
## The way to banish a relic, with how many banishings are left. It hides while none can be.


func show_offer(offer: OfferView) -> void:
	visible = offer.wares.any(func(ware: WareView) -> bool: return ware.banishable)
	text = tr(&"banish.button").format({"amount": offer.banishes})
	Tips.attach(self, [Tip.new("ui.banish", tr(&"banish.title"), tr(&"banish.text"))])
