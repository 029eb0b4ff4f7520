import * as v from 'valibot';
import { COUNT, INTEGER } from '../engine/codec.ts';
import { dayOf } from '../engine/deals.ts';
import type { GameId } from '../engine/games.ts';
import type { GameResult } from './contract.ts';
import { GAME_IDS, GAMES } from './games.ts';
import { openingSteps, replay } from './history.ts';
import {
  type Feat,
  NO_RECORDS,
  type Player,
  type Records,
  type SavedGame,
  savedGame,
  type Tally,
  viewOf,
  withGame,
} from './player.ts';
import { type Fact, notice } from './reply.ts';
import type { Moment } from './turn.ts';

const OPTIONAL = v.optional(COUNT);
const TALLY = v.object({
  played: COUNT,
  won: COUNT,
  streak: COUNT,
  bestScore: INTEGER,
  helped: OPTIONAL,
  hasScore: v.optional(v.boolean()),
  longestStreak: OPTIONAL,
  fewestMoves: OPTIONAL,
  leastSeconds: OPTIONAL,
});
const RECORDS = v.object({
  ...TALLY.entries,
  variants: v.optional(v.record(v.string(), TALLY)),
  days: v.optional(v.object({ last: INTEGER, streak: COUNT })),
});
const FEATS: readonly Feat[] = ['bestScore', 'fewestMoves', 'leastSeconds', 'longestStreak'];

/** Records that cannot be read start again, for that game alone. */
export function recordsOf(player: Player, game: GameId): Records {
  const records = player.records[game];
  return v.is(RECORDS, records) ? records : NO_RECORDS;
}

/** How many days running the day's deal has been won. The streak stands until a whole day is missed. */
function daysRunning({ days }: Records, today: number): number {
  return days && today <= days.last + 1 ? days.streak : 0;
}

/** The records of one game, or else of all that have been played. */
export function recordFacts({ player, context }: Moment, named?: GameId): Fact[] {
  const played = GAME_IDS.filter((game) => game === player.current || player.records[game]);
  return (named ? [named] : played.length > 0 ? played : GAME_IDS).flatMap((game): Fact[] => {
    const records = recordsOf(player, game);
    const days: Fact[] = records.days
      ? [{ kind: 'days', days: daysRunning(records, dayOf(context.now)) }]
      : [];
    return [{ kind: 'records', game, records }, ...days];
  });
}

/** The streak of days, if a move has just added to it. */
export function dayWon(before: Player, after: Player, game: GameId): Fact[] {
  const { days } = recordsOf(after, game);
  return days && days !== recordsOf(before, game).days ? [{ kind: 'days', days: days.streak }] : [];
}

/** A longer pause between two moves was a break, and counts as no more than this. */
const LONGEST_THOUGHT_SECONDS = 180;

/** A game saved with no count of its moves starts from the steps that it has. */
export function effortOf(saved: SavedGame): Fact & { kind: 'effort' } {
  return { kind: 'effort', moves: saved.steps.length - openingSteps(saved), seconds: 0, ...saved.effort };
}

export function effortAfterMove({ player, context }: Moment, saved: SavedGame): SavedGame['effort'] {
  const { moves, seconds } = effortOf(saved);
  const pause = Math.max(0, Math.round((context.now - player.lastSeen) / 1000));
  return { moves: moves + 1, seconds: seconds + Math.min(pause, LONGEST_THOUGHT_SECONDS) };
}

/** What is added to the news of a win, when a move has just brought one. */
export function winFacts(before: Player, after: Player, saved: SavedGame): Fact[] {
  const [old, now] = [before, after].map((player) =>
    tallyOf(recordsOf(player, saved.game), variantOf(saved)),
  );
  if (now.won === old.won) return [];
  const had = { ...old, bestScore: old.hasScore === false ? undefined : old.bestScore };
  const broken = FEATS.filter((feat) => old.won > 0 && had[feat] !== undefined && now[feat] !== had[feat]);
  // A game set up from a position was not played from its deal.
  return [
    ...(saved.number ? [effortOf(saved)] : []),
    ...(broken.length > 0 ? [{ kind: 'record', broken } as const] : []),
  ];
}

/** The name that a game is counted apart under, if it is. */
function variantOf<G extends GameId>(saved: SavedGame<G>): string | undefined {
  const scoring = GAMES[saved.game].play.variant?.(viewOf(saved))?.name;
  return [saved.open && 'open', scoring].filter(Boolean).join(' ') || undefined;
}

function tallyOf(records: Records, variant: string | undefined): Tally {
  return variant ? (records.variants?.[variant] ?? NO_RECORDS) : records;
}

function withRecords(player: Player, game: GameId, records: Records): Player {
  return { ...player, records: { ...player.records, [game]: records } };
}

/** Changes the game's own tally, or else that of one of its variants. */
function tallied(
  records: Records,
  variant: string | undefined,
  change: (before: Tally) => Partial<Tally>,
): Records {
  if (!variant) return { ...records, ...change(records) };
  const before = tallyOf(records, variant);
  return { ...records, variants: { ...records.variants, [variant]: { ...before, ...change(before) } } };
}

function withDayWon(records: Records, day: number | undefined): Records {
  if (day === undefined || (records.days && day <= records.days.last)) return records;
  return { ...records, days: { last: day, streak: daysRunning(records, day) + 1 } };
}

function ended(before: Tally, { won, score, lowWins, unranked }: GameResult): Partial<Tally> {
  const streak = won ? before.streak + 1 : 0;
  // The first release began every best score at zero, which is right wherever scores only rise from there.
  const hasScore = before.hasScore ?? (before.bestScore !== 0 || !(lowWins || unranked || score < 0));
  const best = hasScore ? (lowWins ? Math.min : Math.max)(before.bestScore, score) : score;
  return {
    won: before.won + (won ? 1 : 0),
    streak,
    ...(streak > 1 && { longestStreak: Math.max(before.longestStreak ?? 0, streak) }),
    ...(!unranked && { bestScore: best }),
    ...((!hasScore || before.hasScore) && { hasScore: hasScore || !unranked }),
  };
}

/** Games against others differ too much in length for their moves and time to be compared. */
function quickest(before: Tally, { game, number, helped, effort }: SavedGame): Partial<Tally> {
  if (GAMES[game].rules.seats || !number || helped || !effort) return {};
  const { fewestMoves = effort.moves, leastSeconds = effort.seconds } = before;
  return {
    fewestMoves: Math.min(fewestMoves, effort.moves),
    leastSeconds: Math.min(leastSeconds, effort.seconds),
  };
}

/** Keeps a game that has just been moved in. It counts as played at its first move, and only its first result counts. */
export function recordMove<G extends GameId>(player: Player, saved: SavedGame<G>): Player {
  if (saved.standing === 'decided') return withGame(player, saved);
  const view = viewOf(saved);
  const result = GAMES[saved.game].play.result(view);
  const variant = GAMES[saved.game].play.variant?.(view);
  const records = tallied(recordsOf(player, saved.game), variantOf(saved), (before) => ({
    played: before.played + (saved.standing === 'unplayed' ? 1 : 0),
    // Where zero may be a fine score, it must not pass for one that was made.
    ...(before.played === 0 && GAMES[saved.game].play.undoHelps && { hasScore: false }),
    ...(variant && {
      bestScore: before.played > 0 ? Math.max(before.bestScore, variant.score) : variant.score,
    }),
    ...(result?.won && saved.helped && { helped: (before.helped ?? 0) + 1 }),
    ...(result?.won && quickest(before, saved)),
    ...(result && ended(before, result)),
  }));
  return withGame(withRecords(player, saved.game, result?.won ? withDayWon(records, saved.day) : records), {
    ...saved,
    standing: result ? 'decided' : 'played',
  });
}

/** Counts a game that was played in a room. */
export function recordOutcome(player: Player, game: GameId, outcome: GameResult): Player {
  const records = recordsOf(player, game);
  return withRecords(player, game, { ...records, ...ended(records, outcome), played: records.played + 1 });
}

/** Marks a game as one whose face-down cards are known. Its next move counts it again, apart. */
export function recordOpening(player: Player, saved: SavedGame): Player {
  if (saved.standing !== 'played') return withGame(player, { ...saved, open: true });
  const records = tallied(recordsOf(player, saved.game), variantOf(saved), ({ played }) => ({
    played: Math.max(0, played - 1),
  }));
  return withGame(withRecords(player, saved.game, records), { ...saved, open: true, standing: 'unplayed' });
}

/** Giving up a game that was begun ends the streak, unless the game could finish itself: that is a win. */
export function recordLeaving<G extends GameId>(player: Player, game: G): { player: Player; facts: Fact[] } {
  const saved = savedGame(player, game);
  if (!saved || saved.standing === 'decided') return { player, facts: [] };
  const { play } = GAMES[game];
  const finish = play.finish?.(viewOf(saved));
  if (finish) {
    const table = replay({ ...saved, start: saved.table, steps: [finish] });
    const won = recordMove(player, { ...saved, steps: [...saved.steps, finish], table });
    return { player: won, facts: [notice('counted-won'), ...dayWon(player, won, game)] };
  }
  if (saved.standing === 'unplayed') return { player, facts: [] };
  const records = tallied(recordsOf(player, game), variantOf(saved), () => ({
    streak: 0,
  }));
  return { player: withRecords(player, game, records), facts: [] };
}
