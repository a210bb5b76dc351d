//! A bot's choice at an event, a mechanism or the door.

use mines::Rng;
use rules::content::{Attribute, Deed, EnemyRank, Id, Modifier, Pool, Prize, Quantity, Rarity, Route, WhichRelic};
use rules::view::{ChoiceView, View};
use rules::{Action, Content};

use crate::Seat;
use crate::relics::Reader;

/// The most gold that a whim is worth.
const WHIM: u32 = 40;
/// In gold: a point of health that is saved in some battle to come.
const LATER_HEALTH: f64 = 2.0;

/// Takes the open choice whose expected worth, in gold, is greatest. What a hidden choice is worth is a whim, and
/// so is the route that it follows, unless it has been given one.
pub(crate) fn choose(seat: &Seat, view: &View, route: Option<Id<Route>>, rng: &mut Rng) -> Option<Action> {
    let sum = |deeds: &[Deed]| deeds.iter().map(|&deed| worth(seat.content(), view, deed)).sum::<i64>();
    let expected = |ChoiceView { terms, .. }: &ChoiceView| {
        let chance = i64::from(terms.chance);
        100 * sum(&terms.costs) + chance * sum(&terms.success) + (100 - chance) * sum(&terms.failure)
    };
    let open = (0..=u8::MAX).zip(&view.encounter.as_ref()?.choices).filter(|(_, choice)| choice.unmet.is_empty());
    if let Some(puzzle) = view.encounter.as_ref().filter(|it| it.resolution.is_none()).and_then(|it| it.puzzle.as_ref())
    {
        let otherwise = open.clone().map(|(_, choice)| expected(choice)).max()?;
        if let Some(answer) = crate::puzzle::answer(seat.content(), view, puzzle, otherwise, rng) {
            return Some(answer);
        }
    }
    let follows = |choice: &ChoiceView| choice.terms.deeds().any(|deed| matches!(deed, Deed::Follow(_)));
    let is_wanted = |choice: &ChoiceView| choice.terms.deeds().any(|&deed| Some(deed) == route.map(Deed::Follow));
    let mut whim = |choice: &ChoiceView| match follows(choice) || choice.terms.hidden {
        _ if view.route.is_none() && is_wanted(choice) => 200 * i64::from(WHIM),
        true => i64::from(rng.below(100 * WHIM)) - if choice.terms.hidden { 50 * sum(&choice.terms.costs) } else { 0 },
        false => 0,
    };
    open.max_by_key(|(_, choice)| expected(choice) + whim(choice)).map(|(choice, _)| Action::Choose { choice })
}

pub(crate) fn worth(content: &Content, view: &View, deed: Deed) -> i64 {
    // Health is dearer the less is left.
    let point = if 2 * view.hp < view.max_hp { 6 } else { 3 };
    let reader = Reader::of(content, view);
    let gold = |health: f64| (LATER_HEALTH * health) as i32;
    let most_health = |add| gold(reader.worth_of_modifier(Modifier { quantity: Quantity::MaxHealth, add }));
    i64::from(match deed {
        Deed::Knack(knack) => gold(reader.worth_of_knack(knack)),
        Deed::Cure => {
            view.explorer.burdens(content).into_iter().map(|burden| -gold(reader.worth_of_knack(burden))).sum()
        }
        Deed::Scar(by) => -most_health(by) - by,
        Deed::Toughen(by) => most_health(by) + by,
        Deed::Survey => 4,
        Deed::GiveUp(WhichRelic::Named(relic)) => -content[relic].price,
        Deed::Temper(_) => 35,
        Deed::Lift(_) => 45,
        Deed::GiveUp(_) => 0,
        Deed::Gain(Prize::Any { of: Pool::Cursed, .. }) => 50,
        Deed::Gain(Prize::Table(table)) if content[table].names_only_relics() => 65,
        Deed::Hurt(health) => -point * health,
        Deed::Heal(health) => point * health.min(view.max_hp - view.hp),
        Deed::Pay(gold) => -gold,
        Deed::Gold(gold) => gold,
        Deed::Burn(steps) => -5 * steps,
        Deed::Torch(steps) => 5 * steps,
        Deed::Spend(supply) => -content[supply].price / 2,
        Deed::Fight(site) if content[site].fight == Some(EnemyRank::Ordinary) => -6 * point,
        Deed::Fight(_) => -10 * point,
        Deed::Gain(Prize::Any { of: Pool::Relic, at_least: Rarity::Common } | Prize::Relic(_)) => 65,
        Deed::Gain(Prize::Any { of: Pool::Relic, .. }) => 85,
        Deed::Gain(Prize::Item(item)) => content[item].price,
        // A supply that no merchant prices is good for something that gold cannot buy.
        Deed::Gain(Prize::Supply(supply)) if content[supply].price == 0 => 40,
        Deed::Gain(_) => 15,
        Deed::Train { attribute: Attribute::Might, points } => 5 * points,
        Deed::Train { attribute: Attribute::Grit, points } => 3 * points,
        Deed::Train { points, .. } => 2 * points,
        Deed::Tire(amount) | Deed::Dismay(amount) => -3 * amount,
        Deed::Ease(amount) | Deed::Cheer(amount) => 3 * amount,
        Deed::Bond(_) => 8,
        Deed::Follow(_) => 30,
        Deed::Learn(_) => 3,
    })
}
