import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import { type GameId, type TableOf, VIEWER } from '../../lambda/engine/games.ts';
import { isWon } from '../../lambda/games/klondike/rules/table.ts';
import { GAMES as ALL_GAMES, GAME_IDS } from '../../lambda/play/games.ts';
import { savedGame } from '../../lambda/play/player.ts';
import type { Detail } from '../../lambda/play/settings.ts';
import { Conversation } from '../../local/conversation.ts';
import { openEmbedded } from '../../local/database/embedded.ts';
import { type Benchmark, type BenchOptions, percentile, progress, report, sum } from '../report.ts';
import { catAndMouseLine, klondikeLine } from './speakers.ts';

const GAMES = { catAndMouse: 6, klondike: 6, batches: 15, hands: 3 } as const;
/** A game that has taken this many commands is given up. */
const MOST_COMMANDS = 600;

type Heard = Record<Exclude<Detail, 'full'>, number[]>;

/** Two new players with the same cards, one at normal detail and one at brief. First-visit tips are counted. */
class Listeners {
  readonly #normal: Conversation;
  readonly #brief: Conversation;

  constructor(seat: (user: string) => Conversation) {
    this.#normal = seat('normal');
    this.#brief = seat('brief');
  }

  async begin(...lines: readonly string[]): Promise<void> {
    await this.#brief.say('be brief');
    for (const line of lines) await this.say(line, { normal: [], brief: [] });
  }

  async say(line: string, heard: Heard): Promise<void> {
    heard.normal.push(wordsIn((await this.#normal.say(line)).speech));
    heard.brief.push(wordsIn((await this.#brief.say(line)).speech));
  }

  async table<G extends GameId>(game: G): Promise<TableOf<G>> {
    const saved = savedGame(await this.#normal.player(), game);
    if (!saved) throw new Error(`No ${game} game was dealt`);
    return saved.table;
  }
}

/** "Twenty-four" counts as two. */
function wordsIn(speech: string): number {
  return speech.split(/[\s-]+/).length;
}

function spread(values: readonly number[]): string {
  return `median ${percentile(values, 50)}, 95th percentile ${percentile(values, 95)} (n = ${values.length})`;
}

function briefShare(...heard: readonly Heard[]): string {
  return (sum(heard.flatMap(({ brief }) => brief)) / sum(heard.flatMap(({ normal }) => normal))).toFixed(2);
}

/** Follows the hints, and gives the number of commands if they won. */
async function playKlondike(listeners: Listeners, batches: boolean, heard: Heard): Promise<number | null> {
  await listeners.begin('play Klondike', ...(batches ? ['send safe cards up'] : []));
  for (let commands = 0; commands < MOST_COMMANDS; commands++) {
    const table = await listeners.table('klondike');
    if (isWon(table)) return commands;
    const line = klondikeLine(table, batches);
    if (!line) break;
    await listeners.say(line, heard);
  }
  return null;
}

async function playCatAndMouse(listeners: Listeners, plays: Heard, discards: Heard): Promise<void> {
  await listeners.begin('play Cat and Mouse');
  for (let commands = 0; commands < MOST_COMMANDS; commands++) {
    const table = await listeners.table('cat-and-mouse');
    if (table.over) return;
    const { move, line } = catAndMouseLine(table);
    await listeners.say(line, move.kind === 'play' ? plays : discards);
  }
  throw new Error('A round did not end');
}

/** Plays a whole game as a normal computer player would. */
async function playHand<G extends GameId>(listeners: Listeners, game: G, heard: Heard): Promise<void> {
  const { name, rules, play, bot, voice } = ALL_GAMES[game];
  await listeners.begin(`start ${name}`);
  for (let commands = 0; commands < MOST_COMMANDS; commands++) {
    const view = rules.view(await listeners.table(game), VIEWER);
    const [move] = (!rules.isOver(view) && bot?.choose(view, 'normal', NO_DEADLINE)) || [];
    if (play.result(view)) return;
    // A new deal is read out whole, and is no reply to a move.
    await (move
      ? listeners.say(voice.phrase(move, view), heard)
      : listeners.say('yes', { normal: [], brief: [] }));
  }
  throw new Error('A game did not end');
}

async function run({ scale, seed }: BenchOptions): Promise<void> {
  const database = await openEmbedded();
  const [plays, discards, moves, batched] = Array.from(
    { length: 4 },
    (): Heard => ({ normal: [], brief: [] }),
  );
  const commands: number[] = [];
  const hands = GAME_IDS.filter((game) => ALL_GAMES[game].play.gather).map((game) => ({
    game,
    heard: { normal: [], brief: [] },
  }));
  const each = async (
    label: string,
    games: number,
    play: (listeners: Listeners) => Promise<unknown>,
  ): Promise<void> => {
    const total = Math.ceil(games * scale);
    for (let game = 0; game < total; game++) {
      await play(
        new Listeners(
          (user) =>
            new Conversation({ store: database.store, seed: seed + game, user: `${label} ${game} ${user}` }),
        ),
      );
      progress(label, game + 1, total);
    }
  };
  try {
    await each('Cat and Mouse rounds', GAMES.catAndMouse, (listeners) =>
      playCatAndMouse(listeners, plays, discards),
    );
    await each('Klondike games', GAMES.klondike, (listeners) => playKlondike(listeners, false, moves));
    await each('Klondike games in batches', GAMES.batches, async (listeners) => {
      const taken = await playKlondike(listeners, true, batched);
      if (taken !== null) commands.push(taken);
    });
    for (const { game, heard } of hands)
      await each(`${ALL_GAMES[game].name} games`, GAMES.hands, (listeners) =>
        playHand(listeners, game, heard),
      );
  } finally {
    await database.close();
  }
  report('Cat and Mouse, words in reply to a play', spread(plays.normal));
  report("Cat and Mouse, a discard and one opponent's turn", spread(discards.normal));
  report('Cat and Mouse, brief over normal', briefShare(plays, discards));
  report('Klondike, words in reply to a move', spread(moves.normal));
  report('Klondike, brief over normal', briefShare(moves));
  report('Klondike, words in reply to a batch', spread(batched.normal));
  report('Klondike, commands in a won draw-one game, with batches', spread(commands));
  for (const { game, heard } of hands) {
    report(`${ALL_GAMES[game].name}, a move with the opponents' and the next prompt`, spread(heard.normal));
    report(`${ALL_GAMES[game].name}, brief over normal`, briefShare(heard));
  }
}

export const BENCHMARKS: Benchmark[] = [
  { name: 'words', summary: 'words heard and commands said in whole games', run },
];
