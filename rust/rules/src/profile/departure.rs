//! From what the player asks for to what the adventure starts with.

use super::Profile;
use crate::adventure::journey::{AdventureStart, Kind, Options};
use crate::arithmetic::count;
use crate::content::{Challenge, Content, EndReason, ExplorerKind, Id, Talent};
use crate::fighters::ProfileBonuses;
use crate::loot::Fortune;
use crate::protocol::{NAME_LIMIT, Refusal, SEED_LIMIT, require};

/// What the player chooses as an adventure starts.
#[derive(Clone, Debug, Default)]
pub struct Departure {
    /// For a daily adventure, the UTC date as `YYYY-MM-DD`.
    pub seed: String,
    pub name: String,
    pub kind: Kind,
    pub options: Options,
    /// A daily adventure ignores it.
    pub abyss: u8,
    /// Only a fresh adventure heeds it.
    pub assist: bool,
    /// One of the profile's talents that is a kit. Only a fresh adventure heeds it.
    pub kit: Option<Id<Talent>>,
    /// Only for a seeded adventure.
    pub challenge: Option<Id<Challenge>>,
    /// After the last boss, the stairs lead on into the Deep.
    pub deep: bool,
}

impl Departure {
    /// With the explorer that its challenge names, if it names one.
    pub(crate) fn options_in(&self, content: &Content) -> Options {
        let set: Option<Id<ExplorerKind>> = self.challenge.and_then(|id| content.challenges.get(&id)?.explorer);
        Options { explorer: set.or(self.options.explorer), ..self.options }
    }
}

pub(crate) fn is_date(text: &str) -> bool {
    let part = |at: std::ops::Range<usize>, most: u32| {
        let digits = text.get(at).filter(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
        digits.and_then(|digits| digits.parse().ok()).is_some_and(|number| (1..=most).contains(&number))
    };
    text.len() == 10 && text.matches('-').count() == 2 && part(0..4, 9999) && part(5..7, 12) && part(8..10, 31)
}

impl Fortune {
    /// For the profile's next adventure.
    pub fn of(content: &Content, profile: &Profile) -> Self {
        let generous = i64::from(profile.adventures) < content.numbers.luck.generous_adventures.into();
        Self { pity: profile.pity, generous }
    }
}

impl Profile {
    pub fn check_departure(&self, content: &Content, departure: &Departure) -> Result<(), Refusal> {
        let Departure { ref seed, ref name, kind, abyss, kit, challenge, .. } = *departure;
        require((1..=SEED_LIMIT).contains(&seed.chars().count()), Refusal::BadSeed)?;
        require(kind != Kind::Daily || is_date(seed), Refusal::BadDate)?;
        require(name.chars().count() <= NAME_LIMIT && !name.contains(char::is_control), Refusal::BadName)?;
        let is_a_kit = |kit| self.talents.contains(&kit) && content.talents.get(&kit).is_some_and(|talent| talent.kit);
        require(!kind.plays_on_profile() || kit.is_none_or(is_a_kit), Refusal::NoSuchKit)?;
        if let Some(challenge) = challenge {
            require(kind == Kind::Seeded && content.has(challenge), Refusal::NoSuchChallenge)?;
            require(self.has_earned(content[challenge].needs), Refusal::NeedsAchievement)?;
        }
        let explorer = departure.options_in(content).explorer.unwrap_or(content.numbers.explorer);
        require(content.has(explorer), Refusal::NoSuchExplorer)?;
        let locked = self.awaits(content, |rank| rank.explorers.contains(&explorer)).is_some();
        require(!kind.plays_on_profile() || !locked, Refusal::RankTooLow)?;
        require(!kind.takes_abyss() || abyss <= self.open_abyss(content), Refusal::AbyssClosed)
    }

    /// The highest Abyss step that an adventure can take.
    pub fn open_abyss(&self, content: &Content) -> u8 {
        self.abyss.min(content.numbers.legacy.abyss.len() as u8)
    }

    /// The deaths among the latest fresh adventures.
    pub fn assist_grade(&self, content: &Content) -> u8 {
        let fresh = self.history.iter().rev().filter(|entry| entry.kind == Kind::Fresh);
        let latest = fresh.take(count(content.numbers.legacy.assist_memory));
        latest.filter(|entry| entry.ending == EndReason::Died).count() as u8
    }

    /// A fresh adventure takes the crafted relic with it.
    pub(crate) fn equip(&mut self, content: &Content, departure: &Departure) -> AdventureStart {
        let Departure { ref name, kind, abyss, assist, kit, challenge, .. } = *departure;
        let (marks, deep) = (self.marks_for(content, departure), departure.deep && content.numbers.deep.is_some());
        self.note_seed(content, departure);
        let (name, abyss) = (name.clone(), if kind.takes_abyss() { abyss } else { 0 });
        if !kind.plays_on_profile() {
            let (heritage, fortune) = (
                ProfileBonuses { abyss, challenge, ..ProfileBonuses::default() },
                Fortune::of(content, &Self::default()),
            );
            return AdventureStart { name, kind, heritage, fortune, deep, marks, ..AdventureStart::default() };
        }
        let mut shade = self.shade.clone();
        shade.iter_mut().for_each(|shade| shade.relics.retain(|&relic| content.has(relic)));
        let counts = |&id: &Id<Talent>| content.talents.get(&id).is_some_and(|talent| !talent.kit || kit == Some(id));
        let unearned = content.achievements.values().filter(|achievement| !self.achievements.contains(&achievement.id));
        let heritage = ProfileBonuses {
            talents: self.talents.iter().copied().filter(counts).collect(),
            challenge: None,
            locked: unearned.flat_map(|achievement| &achievement.relics).copied().collect(),
            rank: Some(self.rank(content)),
            abyss,
            assist: assist.then(|| self.assist_grade(content)),
        };
        AdventureStart {
            name,
            kind,
            heritage,
            fortune: Fortune::of(content, self),
            known: self.codex.clone(),
            shade,
            defeats: self.defeats,
            deep,
            marks,
            crafted: self.crafted.take().filter(|&relic| content.has(relic)),
        }
    }
}
