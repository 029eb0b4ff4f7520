import * as v from 'valibot';
import { GAME_IDS, type GameId, type MoveOf } from '../../engine/games.ts';
import { CAT_AND_MOUSE } from '../../games/cat-and-mouse/saved-form.ts';
import { KLONDIKE } from '../../games/klondike/saved-form.ts';
import { replay } from '../../play/history.ts';
import { type Player, type SavedGame, STANDINGS } from '../../play/player.ts';
import { DEFAULT_SETTINGS, DETAILS, LEVELS, RATES } from '../../play/settings.ts';
import { COUNT, type Codec, MOVE_LENGTH } from './codec.ts';

const CODECS: { readonly [G in GameId]: Codec<G> } = { 'cat-and-mouse': CAT_AND_MOUSE, klondike: KLONDIKE };

const GAME_ID = v.picklist(GAME_IDS);

const GAME = v.object({
  options: v.unknown(),
  start: v.unknown(),
  steps: v.string(),
  standing: v.picklist(STANDINGS),
});

/** A setting that a save lacks has its default, so adding one needs no new format version. */
const SETTINGS = v.object({
  detail: v.optional(v.picklist(DETAILS), DEFAULT_SETTINGS.detail),
  rate: v.optional(v.picklist(RATES), DEFAULT_SETTINGS.rate),
  sounds: v.optional(v.boolean(), DEFAULT_SETTINGS.sounds),
  pickAndPlace: v.optional(v.boolean(), DEFAULT_SETTINGS.pickAndPlace),
  safeUp: v.optional(v.boolean(), DEFAULT_SETTINGS.safeUp),
  winnableDeals: v.optional(v.boolean(), DEFAULT_SETTINGS.winnableDeals),
  level: v.optional(v.picklist(LEVELS), DEFAULT_SETTINGS.level),
});

const PLAYER = v.pipe(
  v.object({
    current: v.nullable(GAME_ID),
    games: v.record(GAME_ID, GAME),
    records: v.record(GAME_ID, v.object({ played: COUNT, won: COUNT, streak: COUNT, bestScore: COUNT })),
    settings: SETTINGS,
    taught: v.array(v.string()),
    deals: COUNT,
    lastSeen: v.number(),
  }),
  v.check(({ current, games }) => current === null || current in games),
);

/** The player as plain data for JSON. */
export function writePlayer(player: Player): unknown {
  const games = Object.values(player.games).map((saved: SavedGame) => [saved.game, writeGame(saved)]);
  return { ...player, games: Object.fromEntries(games) };
}

/** Throws unless the data is whole and every move in it replays. */
export function readPlayer(data: unknown): Player {
  const player = v.parse(PLAYER, data);
  const games = GAME_IDS.flatMap((game) => {
    const written = player.games[game];
    return written ? [[game, readGame(game, written)]] : [];
  });
  return { ...player, games: Object.fromEntries(games) };
}

function writeGame<G extends GameId>(saved: SavedGame<G>): v.InferOutput<typeof GAME> {
  const { writeTable, writeMove } = CODECS[saved.game];
  let steps = '';
  for (const step of saved.steps) {
    for (const move of step) steps += writeMove(move);
    steps += ' ';
  }
  return { options: saved.options, start: writeTable(saved.start), steps, standing: saved.standing };
}

function readGame<G extends GameId>(game: G, written: v.InferOutput<typeof GAME>): SavedGame<G> {
  const codec = CODECS[game];
  const start = v.parse(codec.table, written.start);
  const steps = readSteps(codec, written.steps);
  const options = v.parse(codec.options, written.options);
  return { game, options, start, steps, table: replay(game, start, steps), standing: written.standing };
}

/** A space ends each step. */
function readSteps<G extends GameId>(codec: Codec<G>, text: string): MoveOf<G>[][] {
  const words = text.split(' ');
  if (words.pop() !== '') throw new Error('The moves are cut short');
  return words.map((word) => {
    const step: MoveOf<G>[] = [];
    for (let at = 0; at < word.length; at += MOVE_LENGTH) {
      const move = codec.readMove(word.slice(at, at + MOVE_LENGTH));
      if (!move) throw new Error('A move is not one of this game');
      step.push(move);
    }
    return step;
  });
}
