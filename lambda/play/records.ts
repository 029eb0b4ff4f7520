import * as v from 'valibot';
import { COUNT, INTEGER } from '../engine/codec.ts';
import { dayOf } from '../engine/deals.ts';
import type { GameId } from '../engine/games.ts';
import { GAME_IDS, GAMES } from './games.ts';
import { openingSteps, replay } from './history.ts';
import {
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

const TALLY = { played: COUNT, won: COUNT, streak: COUNT, bestScore: COUNT, helped: v.optional(COUNT) };
const RECORDS = v.object({
  ...TALLY,
  variants: v.optional(v.record(v.string(), v.object({ ...TALLY, bestScore: INTEGER }))),
  days: v.optional(v.object({ last: INTEGER, streak: COUNT })),
});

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
  const [old, now] = [before, after].map((player) => recordsOf(player, saved.game));
  const wins = ({ won, variants = {} }: Records): number =>
    Object.values(variants).reduce((sum, each) => sum + each.won, won);
  if (wins(now) === wins(old)) return [];
  const isRecord = old.won > 0 && now.bestScore > old.bestScore;
  // A game set up from a position was not played from its deal.
  return [...(saved.number ? [effortOf(saved)] : []), ...(isRecord ? [notice('best-score')] : [])];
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
  const before = records.variants?.[variant] ?? NO_RECORDS;
  return { ...records, variants: { ...records.variants, [variant]: { ...before, ...change(before) } } };
}

function withDayWon(records: Records, day: number | undefined): Records {
  if (day === undefined || (records.days && day <= records.days.last)) return records;
  return { ...records, days: { last: day, streak: daysRunning(records, day) + 1 } };
}

/** Keeps a game that has just been moved in. It counts as played at its first move, and only its first result counts. */
export function recordMove<G extends GameId>(player: Player, saved: SavedGame<G>): Player {
  if (saved.standing === 'decided') return withGame(player, saved);
  const view = viewOf(saved);
  const result = GAMES[saved.game].play.result(view);
  const variant = GAMES[saved.game].play.variant?.(view);
  const records = tallied(
    recordsOf(player, saved.game),
    variant?.name,
    ({ played, won, streak, bestScore, helped = 0 }) => ({
      played: played + (saved.standing === 'unplayed' ? 1 : 0),
      ...(variant && { bestScore: played > 0 ? Math.max(bestScore, variant.score) : variant.score }),
      ...(result?.won && saved.helped && { helped: helped + 1 }),
      ...(result && {
        won: won + (result.won ? 1 : 0),
        streak: result.won ? streak + 1 : 0,
        bestScore: Math.max(bestScore, result.score),
      }),
    }),
  );
  return withGame(withRecords(player, saved.game, result?.won ? withDayWon(records, saved.day) : records), {
    ...saved,
    standing: result ? 'decided' : 'played',
  });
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
  const records = tallied(recordsOf(player, game), play.variant?.(viewOf(saved))?.name, () => ({
    streak: 0,
  }));
  return { player: withRecords(player, game, records), facts: [] };
}
