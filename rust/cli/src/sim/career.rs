//! `dsweep sim --hours`: for how long a career goes on unlocking things.

use std::fmt::Write;

use anyhow::Result;
use rayon::prelude::*;
use rules::{Content, Game, Profile};
use serde::Serialize;

use super::player::Player;

/// What the careers had as an hour ended, added up.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Hour {
    /// The careers that gained a talent, an achievement, a rank or an Abyss step within it.
    pub unlocking: u32,
    pub talents: usize,
    pub achievements: usize,
}

#[derive(Serialize)]
pub struct Careers {
    pub careers: u32,
    pub hours: Vec<Hour>,
}

pub fn play(player: &Player, careers: u32, hours: u32, done: impl Fn() + Sync) -> Result<Careers> {
    let add = |sums: Vec<Hour>, more: Vec<Hour>| {
        let sum = |(a, b): (&Hour, Hour)| Hour {
            unlocking: a.unlocking + b.unlocking,
            talents: a.talents + b.talents,
            achievements: a.achievements + b.achievements,
        };
        Ok(sums.iter().zip(more).map(sum).collect())
    };
    let each = (0..careers).into_par_iter().map(|career| one(player, career, hours).inspect(|_| done()));
    Ok(Careers { careers, hours: each.try_reduce(|| vec![Hour::default(); hours as usize], add)? })
}

/// The player buys the cheapest talents after each adventure, takes the open explorers and kits in turn, and plays the
/// highest Abyss step that is open. After a first win, every third adventure goes on into the Deep.
fn one(player: &Player, career: u32, hours: u32) -> Result<Vec<Hour>> {
    let (content, mut game) = (&*player.content, player.new_game());
    let (mut log, mut minutes) = (vec![Hour::default(); hours as usize], 0.0);
    for turn in 0.. {
        let profile = game.profile();
        let is_open = |kind: &&_| profile.awaits(content, |rank| rank.explorers.contains(kind)).is_none();
        let explorers: Vec<_> = content.explorers.keys().filter(is_open).copied().collect();
        let kits: Vec<_> =
            profile.talents.iter().copied().filter(|&talent| content[talent].kit).map(Some).chain([None]).collect();
        let mut departure = player.departure(format!("{}/{career}/{turn}", player.args.seed));
        departure.options.explorer = departure.options.explorer.or(Some(explorers[turn % explorers.len()]));
        (departure.abyss, departure.deep) = (profile.abyss, profile.abyss > 0 && turn % 3 == 2);
        departure.kit = kits[turn % kits.len()];
        let before = owned(content, profile);
        minutes += player.play_from(&mut game, &departure)?.minutes;
        buy_talents(&mut game);
        let Some(later) = log.get_mut((minutes / 60.0) as usize..).filter(|later| !later.is_empty()) else { break };
        let profile = game.profile();
        later[0].unlocking |= u32::from(owned(content, profile) > before);
        for hour in later {
            (hour.talents, hour.achievements) = (profile.talents.len(), profile.achievements.len());
        }
    }
    Ok(log)
}

fn owned(content: &Content, profile: &Profile) -> usize {
    profile.talents.len() + profile.achievements.len() + usize::from(profile.rank(content)) + usize::from(profile.abyss)
}

fn buy_talents(game: &mut Game) {
    let content = game.profile_content().clone();
    let cheapest = |profile: &Profile| {
        let open = content.talents.values().filter(|talent| profile.check_talent(&content, talent.id).is_ok());
        open.min_by_key(|talent| talent.price).map(|talent| talent.id)
    };
    while cheapest(game.profile()).is_some_and(|talent| game.learn(talent).is_ok()) {}
}

impl Careers {
    pub fn text(&self) -> Result<String> {
        let mut text = format!("{} careers, by modelled hour. Talents and achievements are means.\n", self.careers);
        write!(text, "hour  unlocked something  talents  achievements")?;
        let mean = |sum: usize| sum as f64 / f64::from(self.careers);
        for (hour, number) in self.hours.iter().zip(1..) {
            let share = 100.0 * mean(hour.unlocking as usize);
            write!(
                text,
                "\n{number:<4}  {share:>17.0}%  {:>7.1}  {:>12.1}",
                mean(hour.talents),
                mean(hour.achievements)
            )?;
        }
        Ok(text)
    }
}
