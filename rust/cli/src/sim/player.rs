//! A bot with the tables and the profile that it plays on.

use std::sync::Arc;

use anyhow::{Result, ensure};
use bots::{Bot, Run, Style};
use rules::content::{Activity, Build, Challenge, Id, Route, Talent};
use rules::{Content, Departure, Game, Kind, Options, Profile};

use super::Args;
use crate::tables::{Tables, find, find_if_given};

pub struct Player<'a> {
    pub content: Arc<Content>,
    pub style: Style,
    pub build: Option<Id<Build>>,
    /// The arguments that set this player apart from the default one.
    pub label: String,
    pub args: &'a Args,
    route: Option<Id<Route>>,
    activity: Option<Id<Activity>>,
    kit: Option<Id<Talent>>,
    challenge: Option<Id<Challenge>>,
    options: Options,
    profile: Profile,
}

impl<'a> Player<'a> {
    pub fn new(args: &'a Args, tables: &Tables, style: Style) -> Result<Self> {
        let content = tables.load()?;
        let explorer = find_if_given(&content, &args.explorer)?;
        let build = find_if_given(&content, &args.build)?;
        let route = find_if_given(&content, &args.route)?;
        let activity = find_if_given(&content, &args.activity)?;
        let options = Options { explorer, ..Options::default() };
        let kit = find_if_given(&content, &args.kit)?;
        let challenge = find_if_given::<Challenge>(&content, &args.challenge)?;
        let mut profile = profile(&content, args, options)?;
        profile.talents.extend(kit);
        profile.achievements.extend(challenge.and_then(|challenge| content[challenge].needs));
        let words = [
            Some(style.to_string()),
            explorer.map(|explorer| format!("as {explorer}")),
            build.map(|build| format!("building {build}")),
            route.map(|route| format!("following {route}")),
            activity.map(|activity| format!("favouring {activity}")),
            kit.map(|kit| format!("with {kit}")),
            challenge.map(|challenge| format!("challenge {challenge}")),
            args.deep.then(|| "into the Deep".into()),
            (!args.talents.is_empty()).then(|| format!("talents {}", args.talents.join(" "))),
            (args.abyss > 0).then(|| format!("Abyss {}", args.abyss)),
            args.standard.then(|| "standard profile".into()),
            (args.career > 1).then(|| format!("careers of {}", args.career)),
            args.walk_out.map(|level| format!("walking out after level {level}")),
            tables.label().map(|mods| format!("on {mods}")),
        ];
        let label = words.into_iter().flatten().collect::<Vec<_>>().join(", ");
        Ok(Self { content, style, build, label, args, route, activity, kit, challenge, options, profile })
    }

    pub fn new_game(&self) -> Game {
        Game::new(self.content.clone(), self.profile.clone())
    }

    pub fn play(&self, game: &mut Game, number: u32) -> Result<Run> {
        self.play_from(game, &self.departure(format!("{}/{number}", self.args.seed)))
    }

    pub fn departure(&self, seed: String) -> Departure {
        let (Args { standard, abyss, deep, .. }, Self { options, kit, challenge, .. }) = (self.args, self);
        let kind = if *standard || challenge.is_some() { Kind::Seeded } else { Kind::Fresh };
        let (options, kit, challenge) = (*options, *kit, *challenge);
        Departure { seed, kind, options, abyss: *abyss, kit, challenge, deep: *deep, ..Departure::default() }
    }

    pub fn play_from(&self, game: &mut Game, departure: &Departure) -> Result<Run> {
        let bot = Bot::new(self.style, &departure.seed).walking_out(self.args.walk_out).building(self.build);
        Ok(bot.following(self.route).favouring(self.activity).play(game, departure)?)
    }
}

/// A new profile, raised only as far as the arguments need.
fn profile(content: &Content, args: &Args, options: Options) -> Result<Profile> {
    let legacy = &content.numbers.legacy;
    ensure!(usize::from(args.abyss) <= legacy.abyss.len(), "the Abyss has {} steps", legacy.abyss.len());
    let every = args.talents == ["all"];
    let talents = if every {
        content.talents.keys().copied().collect()
    } else {
        args.talents.iter().map(|name| find(content, name)).collect::<Result<_>>()?
    };
    let needed =
        legacy.ranks.iter().rfind(|rank| every || options.explorer.is_some_and(|kind| rank.explorers.contains(&kind)));
    let experience = needed.map_or(0, |rank| rank.experience.unsigned_abs());
    // Whoever has every talent is long past the generous first adventures.
    let adventures = if every { content.numbers.luck.generous_adventures.unsigned_abs() } else { 0 };
    let achievements = content.achievements.keys().copied().filter(|_| every).collect();
    Ok(Profile { talents, achievements, experience, adventures, abyss: args.abyss, ..Profile::default() })
}
