//! The chance that comes before the player decides: intents and initiative.

use mines::Rng;

use crate::content::{Behaviour, Content, Effect, Id, Move, draw};
use crate::fighters::{Explorer, Fight, Who};
use crate::script::Situation;

/// What a node of a behaviour tree comes to.
enum Step {
    Failed,
    Passed,
    Acted(Id<Move>),
}

pub(super) fn draw_round(content: &Content, explorer: &Explorer, fight: &mut Fight, rng: &mut Rng) {
    let strikes = |id: Id<Move>| content[id].effects.iter().any(|effect| matches!(effect, Effect::Blow(1..)));
    for number in 0..fight.enemies.len() {
        if fight.enemies[number].health <= 0 {
            continue;
        }
        let situation = Situation::in_fight(content, explorer, fight, Who::Enemy(number as u16));
        let intent = match follow(&situation, &content[fight.enemies[number].kind].behaviour, rng) {
            Step::Acted(intent) if fight.enrage(content) == 0 || strikes(intent) => intent,
            _ => content.numbers.enrage.blow,
        };
        fight.enemies[number].intent = Some(intent);
    }
    fight.explorer_first = rng.chance(fight.first_chance(content, explorer) as u32) && !fight.dark;
}

fn follow(situation: &Situation, node: &Behaviour, rng: &mut Rng) -> Step {
    let mut step = |child| follow(situation, child, rng);
    match node {
        Behaviour::Selector(children) => {
            children.iter().map(&mut step).find(|step| !matches!(step, Step::Failed)).unwrap_or(Step::Failed)
        }
        Behaviour::Sequence(children) => {
            children.iter().map(&mut step).find(|step| !matches!(step, Step::Passed)).unwrap_or(Step::Passed)
        }
        Behaviour::Condition(condition) if situation.holds(condition) => Step::Passed,
        Behaviour::Condition(_) => Step::Failed,
        Behaviour::Pick(options) => draw(options, rng).map_or(Step::Failed, |child| follow(situation, child, rng)),
        Behaviour::Act(intent) => Step::Acted(*intent),
    }
}
