//! A battle that might be the real one, for a player who thinks ahead.

use mines::{Cell, Fairness, Grid, Rng, Seen};

use crate::arithmetic::percent;
use crate::battle::board::{Board, Cover, Dealer, Mark, Tile, hidden_contents, sweep_loot};
use crate::battle::settlement::{Forecast, Outlook};
use crate::battle::{Battle, Preset, Turn, sway_morale};
use crate::content::{BoardPlan, Content, EnemyRank, Quantity};
use crate::fighters::{Explorer, Fight, Foe, Stats};
use crate::past::Record;
use crate::protocol::{Action, Event, Refusal, Reward, Verdict, check_batch};
use crate::view::{BattleView, CellView, Face, Glint, View};

/// Draws in which a glinting cell's reward may turn out to be what it shows, before the plainest such is taken.
const GLINT_DRAWS: usize = 64;

/// Plays by the real rules, from a view and a guess at the mines. All else that is hidden is drawn from the caller's
/// chance: rewards, twists, intents and later boards. It never reads the seed, so it can tell nothing of the real ones.
#[derive(Clone)]
pub struct WhatIf<'c> {
    content: &'c Content,
    explorer: Explorer,
    battle: Battle,
    verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WhatIfError {
    #[error("the view shows no battle")]
    NoBattle,
    #[error("the layout does not fit what the board shows")]
    Misfit,
}

impl<'c> WhatIf<'c> {
    /// `mines` is a layout that fits the view's position, such as one from [`mines::Sampler`].
    pub fn new(content: &'c Content, view: &View, mines: &Grid<bool>, rng: &mut Rng) -> Result<Self, WhatIfError> {
        let seen = view.battle.as_ref().ok_or(WhatIfError::NoBattle)?;
        if mines.size() != seen.cells.size() {
            return Err(WhatIfError::Misfit);
        }
        let plan = &content[seen.plan];
        let mut tiles =
            Grid::from_fn(mines.size(), |cell| tile_like(content, plan, &seen.cells[cell], mines[cell], rng));
        for rune in &seen.runes {
            match rune.shows {
                Some(shows) => tiles[rune.at].carve(rune.kind, shows, mines, rune.at),
                None => (tiles[rune.at].rune, tiles[rune.at].overstates) = (Some(rune.kind), rng.chance(50)),
            }
        }
        for find in &seen.finds {
            tiles[find.at] = Tile { reward: Some(find.reward), find: true, ..tiles[find.at] };
        }
        let mut tethers: Vec<_> = seen.tethers.iter().chain(&seen.lanes).collect();
        tethers.sort_by_key(|seen| seen.index);
        let fairness = if seen.guess_free { Fairness::GuessFree } else { Fairness::Gamble };
        let board = Board::new(tiles, seen.explorer, fairness, sweep_loot(content, plan, rng));
        if !fits(&board, seen) {
            return Err(WhatIfError::Misfit);
        }
        let seed = seed(rng);
        let stats = Stats::of(content, view.explorer);
        let battle = Battle {
            rng: Rng::stream(&seed, "fight"),
            dealer: Dealer { seed: seed.into(), place: "what if".into(), plan: plan.id, may_gamble: seen.may_gamble },
            phase: seen.phase,
            ap: seen.ap,
            free_flags_used: stats[Quantity::FreeFlags] - seen.free_flags,
            wards: seen.wards,
            board_index: seen.board_index,
            fight: seen.fight.clone(),
            tally: seen.haul.clone(),
            advice: seen.advice.to_vec(),
            post_mortems: Vec::new(),
            board: Board { flawless: seen.flawless, ..board },
            tethers: tethers.into_iter().map(|seen| seen.tether.clone()).collect(),
            stats,
            chain: 0,
        };
        // No battle reads the treasures, and a clone is cheaper without them.
        let explorer = Explorer { treasures: Default::default(), ..view.explorer.clone() };
        Ok(Self { content, explorer, battle, verdict: None })
    }

    /// A battle that an explorer might meet on a level, counted from 1, before any depth is added. All of it is drawn
    /// from the caller's chance.
    pub fn imagined(content: &'c Content, explorer: &Explorer, level: u32, rank: EnemyRank, rng: &mut Rng) -> Self {
        let levels = &content.numbers.levels;
        let level = level.clamp(1, levels.len() as u32);
        let fights = content[levels[level as usize - 1]].fights(rank);
        let strength = percent(fights.strength, (100 + explorer.quantity(content, Quantity::EnemyPercent)).max(1));
        let kinds = rng.pick(&fights.encounters).unwrap_or(&fights.encounters[0]);
        let enemies = kinds.iter().map(|&kind| Foe::new(content, kind, level, strength)).collect();
        let fight = Fight::new(rank, level, strength, false, enemies);
        let dealer = Dealer { seed: seed(rng).into(), place: "what if".into(), plan: fights.board, may_gamble: false };
        let mut explorer = Explorer { treasures: Default::default(), ..explorer.clone() };
        explorer.forget_the_battle();
        let (record, events) = (&mut Record::default(), &mut Vec::new());
        let turn = &mut Turn { content, explorer: &mut explorer, record, events, ledger: None, foreseen: false };
        let battle = Battle::begin(turn, dealer, fight, Preset::default());
        Self { content, explorer, battle, verdict: None }
    }

    /// Takes a batch as [`crate::Game::act`] does. Once the battle is over, every action is refused.
    pub fn act(&mut self, batch: &[Action]) -> Result<Vec<Event>, Refusal> {
        check_batch(batch)?;
        self.goes_on()?;
        let Self { content, explorer, battle, .. } = self;
        let (verdict, events) = battle.act_alone(content, explorer, batch, false)?;
        self.verdict = verdict;
        sway_morale(content, explorer, &events);
        Ok(events)
    }

    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        self.goes_on()?;
        self.battle.check(self.content, &self.explorer, action)
    }

    pub fn legal(&self) -> Vec<Action> {
        self.goes_on().map_or(Vec::new(), |()| self.battle.legal(self.content, &self.explorer))
    }

    /// The walk that an action on a cell needs, and then the action.
    pub fn walk_and(&self, action: Action) -> Vec<Action> {
        self.battle.walk_and(self.content, action)
    }

    pub fn way_to(&self, at: Cell) -> Option<Vec<Cell>> {
        self.battle.way_to(self.content, at)
    }

    pub fn view(&self) -> BattleView<'_> {
        BattleView::of(self.content, &self.explorer, &self.battle)
    }

    pub fn explorer(&self) -> &Explorer {
        &self.explorer
    }

    /// How the battle has ended, if it has.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// `None` once the battle is over.
    pub fn outlook(&self) -> Option<Outlook> {
        self.goes_on().ok().map(|()| self.battle.outlook(self.content, &self.explorer))
    }

    /// As [`crate::Game::outlook_so_far`].
    pub fn outlook_so_far(&self) -> Option<Outlook> {
        self.goes_on().ok().map(|()| self.battle.outlook_so_far(self.content, self.explorer.clone()))
    }

    pub fn forecast(&self) -> Option<Forecast> {
        self.outlook().map(|outlook| outlook.forecast(self.content))
    }

    pub(crate) fn into_parts(self) -> (Explorer, Battle) {
        (self.explorer, self.battle)
    }

    fn goes_on(&self) -> Result<(), Refusal> {
        self.verdict.map_or(Ok(()), |_| Err(Refusal::WrongScreen))
    }
}

fn seed(rng: &mut Rng) -> String {
    format!("{:08x}{:08x}", rng.below(u32::MAX), rng.below(u32::MAX))
}

/// A tile that looks as the cell does.
fn tile_like(content: &Content, plan: &BoardPlan, cell: &CellView, mine: bool, rng: &mut Rng) -> Tile {
    let mut draw = || hidden_contents(content, plan, cell.richness.into(), rng);
    let drawn = draw();
    let reward = match cell.glint {
        _ if cell.face.is_open() => cell.gave,
        None => drawn.reward,
        Some(Glint::Shard { id, count }) => Some(Reward::Shard { id, count }),
        Some(Glint::Focus { count }) => Some(Reward::Focus { count }),
        Some(glint) => {
            let like = (0..GLINT_DRAWS).filter_map(|_| draw().reward).find(|&reward| Glint::from(reward) == glint);
            like.or_else(|| match glint {
                Glint::Boon { id } => Some(Reward::Boon { id, count: 1 }),
                _ => rng.pick(content.items.values().as_slice()).map(|item| Reward::Item { id: item.id }),
            })
        }
    };
    let cover = match cell.face {
        face if face.is_open() => Cover::Open,
        _ if cell.cracked => Cover::Cracked,
        _ => Cover::Covered,
    };
    let mark = match cell.face {
        Face::Flag => Some(Mark::Flag),
        Face::Seal => Some(Mark::Seal),
        _ => None,
    };
    let mut tile = Tile {
        terrain: cell.terrain,
        hazard: cell.hazard.unwrap_or(drawn.hazard),
        mine,
        reward,
        richness: cell.richness,
        glint: cell.glint.is_some(),
        cover,
        mark,
        known: cell.known,
        controlled: cell.controlled,
        note: cell.note,
        conjured: cell.conjured,
        webbed: cell.webbed,
        ..drawn
    };
    if cell.face == Face::Stirred {
        tile.twist = cell.twist;
    } else if tile.is_flagged_but_safe() {
        tile.backlash = cell.twist;
    }
    tile
}

fn fits(board: &Board, seen: &BattleView) -> bool {
    let is_truthful = |(tile, seen): (&Tile, &Seen)| match seen {
        Seen::Covered => true,
        Seen::Mine => tile.mine,
        Seen::Safe | Seen::Fog | Seen::Number(_) | Seen::Rune(..) => !tile.mine && tile.seen() == *seen,
    };
    board.mines == seen.mines && board.tiles.values().iter().zip(seen.position.cells.values()).all(is_truthful)
}
