import { LAST_SHORT } from '../engine/deals.ts';
import type { GameId, OptionsOf } from '../engine/games.ts';
import type { GameChoice } from '../play/choice.ts';
import { GAME_IDS, GAMES } from '../play/games.ts';
import type { Scene } from '../play/scene.ts';
import type { Settings } from '../play/settings.ts';
import { type Box, centred, grid } from './box.ts';
import type { Canvas } from './canvas.ts';
import type { Prose } from './caption.ts';
import { CLOSE, CLOSE_KEY, type Control, digitKeys, RULES } from './controls.ts';
import { friendsSheets } from './friends.ts';
import { flattened, formatChoice, type Option, SETTINGS } from './options.ts';
import type { SheetName } from './picture.ts';

const GAP = 12;
const TALLEST_KEY = 130;

/** A button on a sheet. With several names it steps through them, and its sheet's leading key sends its word. */
export interface Key extends Box {
  readonly names: readonly string[];
  readonly words?: readonly string[];
  readonly first?: number;
  readonly tap?: readonly [string, string];
  readonly opens?: Control['opens'];
  readonly leading?: boolean;
}

/** What lies over the table. The document opens it, and keeps its choices, without a word to the skill. */
export interface Sheet {
  readonly name: SheetName;
  readonly keys: readonly Key[];
  readonly prose?: readonly Prose[];
}

type Unplaced = Omit<Key, keyof Box>;

export function sheets(scene: Scene, { sheet }: Canvas): Sheet[] {
  const { settings, saved } = scene;
  const table = scene.asking === 'game' ? null : scene.table;
  const laidOut = (name: SheetName, keys: readonly Unplaced[]): Sheet => ({
    name,
    keys: placed(keys, sheet),
  });
  const deals = (table ? [table.game] : GAME_IDS).map((game) =>
    laidOut(game, [
      ...optionKeys(game, saved[game], settings),
      { names: [`Deal ${GAMES[game].name}`], tap: ['deal', game], opens: 'table', leading: true },
      CLOSE_KEY,
    ]),
  );
  const friends = friendsSheets(scene).map(([name, keys]) => laidOut(name, keys));
  if (!table) return [...deals, ...friends];
  return [
    laidOut('menu', menu(table.game).map(unplaced)),
    laidOut('settings', [
      ...SETTINGS.map((option) => stepper(option, settings, false)),
      { names: ['Done'], tap: ['set', 'settings'], opens: 'table', leading: true },
    ]),
    laidOut('number', [
      unplaced({ name: 'What deal is this?', press: 'which-deal' }),
      ...digitKeys(String(LAST_SHORT).length),
      { names: ['Play that deal'], tap: ['number', table.game], opens: 'table', leading: true },
      CLOSE_KEY,
    ]),
    ...deals,
    ...friends,
  ];
}

/** Goes on with a game that is saved, and otherwise offers its options. */
export function wayInto(game: GameId, saved: Scene['saved']): Pick<Control, 'press' | 'opens'> {
  return saved[game] ? { press: game } : { opens: game };
}

function optionKeys<G extends GameId>(game: G, last: GameChoice | undefined, settings: Settings): Unplaced[] {
  const { look, play } = GAMES[game];
  const now = play.choose({}, last as OptionsOf<G> | undefined);
  // A choice such as "one deal" is not written in the options, and is known by changing nothing.
  const changesNothing = (parts: GameChoice): boolean =>
    formatChoice(play.choose(parts, now)) === formatChoice(now);
  return look.options.map((option) => stepper(option, { ...settings, ...now }, true, changesNothing));
}

function menu(game: GameId): Control[] {
  return [
    { name: 'New game', opens: game },
    { name: 'Replay this deal', press: 'replay' },
    { name: 'Other games', press: 'other-game' },
    { name: 'Friends', opens: 'friends' },
    { name: 'Redo', press: 'redo' },
    ...(GAMES[game].look.extras ?? []),
    { name: 'Deal number', opens: 'number' },
    RULES,
    { name: 'Records', press: 'records' },
    { name: 'Settings', opens: 'settings' },
    CLOSE,
  ];
}

/** It starts at the choice in force, which has no word unless it must be `restated`. */
function stepper<T>(
  { name, choices }: Option<T>,
  now: object,
  restated: boolean,
  isInForce?: (parts: Partial<T>) => boolean,
): Unplaced {
  const written = choices.findIndex(
    ([, parts]) => formatChoice({ ...now, ...flattened(parts) }) === formatChoice(now),
  );
  const first = written < 0 ? choices.findIndex(([, parts]) => isInForce?.(parts)) : written;
  return {
    names: choices.map(([choice]) => `${name}: ${choice}`),
    words: choices.map(([, parts], index) => (index === first && !restated ? '' : formatChoice(parts))),
    first: Math.max(0, first),
  };
}

export function unplaced({ name, press, opens = 'table', leading }: Control): Unplaced {
  return { names: [name], tap: press && ['press', press], opens, leading };
}

/** Two to a row. The odd one out is the first, and has a row to itself. */
function placed(keys: readonly Unplaced[], sheet: Box): Key[] {
  const rows = Math.ceil(keys.length / 2);
  const cells = grid(centred(sheet, sheet.width, Math.min(sheet.height, rows * TALLEST_KEY)), 2, rows, GAP);
  if (keys.length % 2 === 1) cells.splice(0, 2, { ...cells[0], width: sheet.width });
  return keys.map((key, index) => ({ ...key, ...cells[index] }));
}
