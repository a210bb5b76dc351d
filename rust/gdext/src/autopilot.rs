//! Lets the Godot tests ask a bot what to click. An export is built without it.

use bots::Bot;
use godot::prelude::*;

use crate::adventure::Adventure;
use crate::convert::string;

/// Suggests actions for tests. It never takes them.
#[derive(GodotClass)]
#[class(init)]
pub struct Autopilot {
    bot: Option<Bot>,
}

#[godot_api]
impl Autopilot {
    /// A bot by its name in `dsweep sim`, or `null`.
    #[func]
    fn named(name: GString) -> Option<Gd<Self>> {
        let style = name.to_string().parse().ok()?;
        Some(Gd::from_object(Self { bot: Some(Bot::new(style, "autopilot")) }))
    }

    /// The bot's next action, as the JSON that `dsweep play` takes; `null` in JSON once the adventure has ended.
    #[func]
    fn suggest(&mut self, adventure: Gd<Adventure>) -> GString {
        let batch = self.bot.as_mut().map(|bot| bot.choose(&adventure.bind().shared.game())).unwrap_or_default();
        string(serde_json::to_string(&batch.last()).unwrap_or_default())
    }

    /// The actions that win an attempt at a trial from where it stands, as a JSON list; an empty one if none do.
    #[func]
    fn solve_trial(attempt: Gd<Adventure>) -> GString {
        let actions = rules::trials::search(&attempt.bind().shared.game(), |_, _, _| true).unwrap_or_default();
        string(serde_json::to_string(&actions).unwrap_or_default())
    }
}
