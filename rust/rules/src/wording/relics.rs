//! Words a relic: each of its forms, and what it has counted.

use super::effects::{Voice, lasting, list};
use super::hooks::{hook, hooks};
use super::{About, Describe, Text};
use crate::arithmetic::{amount, plus, times};
use crate::content::{Content, Echo, Effect, Hook, Id, Measure, Relic, Span, Times};
use crate::fighters::{CounterKind, Explorer, HookId, Who};

impl Describe for Id<Relic> {
    fn about(self, content: &Content) -> About {
        relic_form(content, self, false, true)
    }
}

/// `cursed` is whether it still has whatever curse it came with.
pub fn relic_form(content: &Content, id: Id<Relic>, tempered: bool, cursed: bool) -> About {
    let relic = &content[id];
    let mut lines = hooks(content, relic.hooks_when(tempered), Voice::Explorer);
    lines.splice(..0, relic.echoes.iter().map(|&each| echo(each)).chain(lasting(relic.modifiers_when(tempered))));
    for curse in relic.curse.iter().filter(|_| cursed) {
        let harms =
            lasting(&curse.modifiers).chain(curse.hooks.iter().map(|each| hook(content, each, Voice::Explorer)));
        lines.extend(harms.map(|harm| Text::new("about.curse").with("harm", harm)));
    }
    let name = if tempered { Text::new("about.tempered").with("name", Text::name(id)) } else { Text::name(id) };
    About { icon: id.key(), name, lines }
}

fn echo(echo: Echo) -> Text {
    let text = Text::variant("echo", echo);
    if let Echo::Tagged(build) = echo { text.with("build", Text::name(build)) } else { text }
}

/// How far a relic has counted towards acting: it acts when `count` reaches `every`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RelicCount {
    pub count: i32,
    pub every: i32,
}

/// A count for each of the relic's hooks that acts only on every n-th occasion.
pub fn relic_counts(content: &Content, explorer: &Explorer, relic: Id<Relic>) -> Vec<RelicCount> {
    let owner = explorer.owner_of(relic);
    let count = |index| explorer.occasions(content, HookId { owner, actor: Who::Explorer, index });
    let hooks = owner.hooks(content).iter().zip(0..);
    hooks.filter_map(|(hook, index)| Some(RelicCount { count: count(index), every: hook.every? })).collect()
}

/// Those of every span together. `None` for a relic that gathers none.
pub fn relic_charges(content: &Content, explorer: &Explorer, relic: Id<Relic>) -> Option<i32> {
    let mut effects = explorer.owner_of(relic).hooks(content).iter().flat_map(|hook| &hook.effects);
    let all = [Span::Round, Span::Battle, Span::Adventure].map(|span| charges(explorer, relic, span));
    effects.any(|effect| matches!(effect, Effect::Count { .. })).then(|| all.into_iter().fold(0, plus))
}

fn charges(explorer: &Explorer, relic: Id<Relic>, span: Span) -> i32 {
    explorer.counter(explorer.owner_of(relic), Who::Explorer, CounterKind::Lasts(span))
}

/// In the form that it has, with a line for all that it has counted.
pub fn held_relic(content: &Content, explorer: &Explorer, relic: Id<Relic>) -> About {
    let cursed = explorer.curse_of(content, relic).is_some();
    let mut about = relic_form(content, relic, explorer.tempered.contains(&relic), cursed);
    let counts = relic_counts(content, explorer, relic).into_iter();
    about.lines.extend(counts.map(|it| Text::new("about.count").with("count", it.count).with("every", it.every)));
    if let Some(count) = relic_charges(content, explorer, relic).filter(|&count| count != 0) {
        let hooks = explorer.owner_of(relic).hooks(content).iter();
        let now: Vec<_> = hooks.flat_map(|hook| charged(hook, explorer, relic)).collect();
        let text = Text::new(if now.is_empty() { "about.charges" } else { "about.charged" }).with("count", count);
        about.lines.push(text.with("effects", list(content, &now, Voice::Explorer)));
    }
    let copies = amount(explorer.copies(content, relic));
    about.lines.extend((copies > 1).then(|| Text::new("about.echoed").with("amount", copies)));
    about
}

/// What a hook that counts by charges adds to the blow now.
fn charged(hook: &Hook, explorer: &Explorer, relic: Id<Relic>) -> Option<Effect> {
    let Some(counted @ Times { of: Measure::Counter(span), .. }) = hook.times else { return None };
    let copies = counted.copies(charges(explorer, relic, span));
    match hook.effects[..] {
        [Effect::Attack(each)] => Some(Effect::Attack(times(each, copies))),
        [Effect::Amplify(each)] => Some(Effect::Multiply(plus(100, times(each, copies)))),
        _ => None,
    }
}
