//! A battle in a file.

use std::collections::BTreeMap;

use mines::{Cell, Proof, Terrain};

use super::board::{BoardFile, DealerFile};
use super::error::{Loaded, ensure};
use super::stored::{Amount, Checked, Name, Optional, Plain, Stored, Stream, Tables, file_type};
use crate::battle::settlement::{Stir, Sweep, Tally};
use crate::battle::{Battle, Phase, Tether};
use crate::content::{Boon, Enemy, EnemyRank, Hazard, Move, Relic, Shard, Status, Trigger};
use crate::fighters::{ActiveStatus, Fight, Foe, HookId, Owner, Stats, Who};
use crate::protocol::{Advice, Reward, Sharp};
use crate::script::{Firing, SafeDig};

file_type! {
    /// Its stats wait for the explorer.
    BattleFile for Battle {
        dealer: DealerFile,
        phase: Plain<Phase>,
        ap: Amount,
        free_flags_used: Amount,
        wards: Amount,
        board_index: Plain<u32>,
        fight: FightFile,
        tally: TallyFile,
        advice: Plain<Vec<Advice>>,
        rng: Stream,
        board: BoardFile,
        [optional] post_mortems: Plain<Vec<(Cell, Advice)>>,
        [optional] tethers: Vec<TetherFile>,
    }
    derived { stats: Stats::default(), chain: 0, }
    checked check_battle
}

fn check_battle(battle: Battle, _: Tables) -> Loaded<Battle> {
    let Battle { fight, board, tally, .. } = &battle;
    ensure((battle.ap > 0) == (battle.phase == Phase::Dig), "the AP does not fit the phase")?;
    ensure(fight.enemies.len() <= usize::from(u8::MAX), "there are too many enemies")?;
    ensure(fight.standing().any(|(number, _)| number == fight.target), "the target is no enemy")?;
    let is_fighter = |who| fight.roster(who).any(|fighter| fighter == who);
    ensure(tally.firings.iter().all(|firing| is_fighter(firing.hook.actor)), "a hook belongs to no fighter")?;
    let on_board = |cell: &Cell| board.tiles.size().contains(*cell);
    let sound = |proof: &Proof| proof.clues.iter().chain(&proof.nests).chain([&proof.cell]).all(on_board);
    let mut advice = battle.advice.iter().chain(battle.post_mortems.iter().map(|(_, advice)| advice));
    let sound = advice.all(|advice| match advice {
        Advice::Hint(proof) | Advice::Missed(proof) | Advice::Sharp(Sharp { proof, .. }) => sound(proof),
        Advice::Gamble { at, instead, .. } => on_board(at) && instead.as_ref().is_none_or(sound),
    });
    ensure(sound && battle.post_mortems.iter().all(|(at, _)| on_board(at)), "a hint is off the board")?;
    let is_tied = |Tether { enemy, cells, .. }: &Tether| {
        is_fighter(Who::Enemy(*enemy)) && !cells.is_empty() && cells.iter().all(on_board)
    };
    ensure(battle.tethers.len() <= 8 && battle.tethers.iter().all(is_tied), "a tether is tied to nothing")?;
    Ok(battle)
}

file_type! {
    TetherFile for Tether {
        enemy: Plain<u16>,
        part: Plain<u8>,
        cells: Plain<Vec<Cell>>,
        [optional] rule: Plain<Option<u8>>,
        [optional] fuse: Option<Amount>,
        [optional] spent: Plain<bool>,
        [optional] left_behind: Plain<bool>,
    }
}

file_type! {
    FightFile for Fight {
        rank: Plain<EnemyRank>,
        #[serde(default)]
        level: Plain<u32>,
        strength: Amount,
        dark: Plain<bool>,
        round: Amount,
        explorer_first: Plain<bool>,
        target: Plain<u16>,
        enemies: Vec<FoeFile>,
        statuses: Vec<StatusFile>,
        [optional] torch: Amount,
    }
}

file_type! {
    FoeFile for Foe {
        kind: Name<Enemy>,
        health: Amount,
        max_health: Amount,
        attack: Amount,
        intent: Option<Name<Move>>,
        statuses: Vec<StatusFile>,
    }
}

file_type! {
    StatusFile for ActiveStatus {
        id: Name<Status>,
        stacks: Amount,
        left: Amount,
    }
}

file_type! {
    TallyFile for Tally {
        shards: BTreeMap<Name<Shard>, Amount>,
        boons: BTreeMap<Name<Boon>, Amount>,
        stirs: Vec<StirFile>,
        dug: Plain<Vec<Terrain>>,
        carried: Plain<Vec<Terrain>>,
        hooks: Vec<(Name<Relic>, Plain<Trigger>)>,
        sweep: Option<SweepFile>,
        [optional] provoked: BTreeMap<Plain<Trigger>, Amount>,
        [optional] controls: Vec<Name<Hazard>>,
        [optional] firings: Vec<FiringFile>,
        [optional] digs: Vec<DigFile>,
        [optional] focus: Amount,
        [optional] finds: Vec<Checked<Reward>>,
    }
    derived { backlashes: Vec::new(), underfoot: 0, cuts: Vec::new(), tethers: 0, around: 0, earlier_seals: 0, }
}

file_type! {
    StirFile for Stir {
        hazard: Name<Hazard>,
        twist: Option<Name<Move>>,
    }
}

file_type! {
    SweepFile for Sweep {
        flawless: Plain<bool>,
        perfect: Plain<bool>,
    }
}

file_type! {
    FiringFile for Firing {
        hook: HookFile,
        times: Amount,
    }
}

file_type! {
    HookFile for HookId {
        owner: Checked<Owner>,
        actor: Plain<Who>,
        index: Plain<u8>,
    }
}

file_type! {
    DigFile for SafeDig {
        at: Plain<Cell>,
        number: Plain<u8>,
        [optional] is_sharp: Plain<bool>,
        [optional] is_gamble: Plain<bool>,
    }
}
