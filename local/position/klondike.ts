import * as v from 'valibot';
import { type Card, KING, PACK, rankOf, stacksOn, suitOf } from '../../lambda/engine/cards.ts';
import { deadlineIn } from '../../lambda/engine/deadline.ts';
import { shuffled } from '../../lambda/engine/random.ts';
import { formatMove } from '../../lambda/games/klondike/rules/moves.ts';
import {
  COLUMNS,
  isWon,
  type Layout,
  SCORINGS,
  type Table,
  VEGAS,
  type View,
  withRecycles,
} from '../../lambda/games/klondike/rules/table.ts';
import { HINT_MS, hint } from '../../lambda/games/klondike/strategy/hint.ts';
import {
  CARDS,
  type Entry,
  entriesOf,
  FLAG,
  fields,
  listOf,
  mustBe,
  PositionError,
  parseFields,
  requireKnown,
  UNQUOTED,
  wholeNumber,
} from './fields.ts';
import type { Format } from './format.ts';

const HEIGHT = wholeNumber(0, KING);

const SCHEMA = fields({
  draw: v.pipe(UNQUOTED, v.picklist([1, 3], mustBe('1 or 3'))),
  scoring: v.optional(v.picklist(SCORINGS, mustBe('"standard" or "vegas"')), 'standard'),
  recyclesLeft: v.optional(wholeNumber(0, VEGAS.recycles[3])),
  score: wholeNumber(VEGAS.stake),
  columns: listOf(fields({ down: CARDS, up: CARDS }), 'columns', COLUMNS.length),
  foundations: fields({ S: HEIGHT, H: HEIGHT, D: HEIGHT, C: HEIGHT }),
  stock: CARDS,
  waste: CARDS,
  stockSeen: v.optional(FLAG, false),
  over: v.optional(FLAG),
});

/** A checked position, whose unknown cards are null. */
export type KlondikeDraft = v.InferOutput<typeof SCHEMA>;

export interface KlondikePosition extends Layout<Card, Card> {
  readonly game: 'klondike';
  readonly scoring?: 'vegas';
  readonly over?: true;
}

export function parseKlondike(value: unknown): KlondikeDraft {
  const draft = parseFields(SCHEMA, value);
  checkCards(draft);
  draft.columns.forEach(checkColumn);
  if (draft.over && onFoundations(draft).length < PACK.length) {
    throw new PositionError('over', 'is true, but not every card is on the foundations');
  }
  return { ...draft, recyclesLeft: checkedRecycles(draft) };
}

function checkedRecycles({ scoring, draw, score, recyclesLeft }: KlondikeDraft): number | undefined {
  if (scoring === 'vegas') {
    const most = VEGAS.recycles[draw];
    if ((recyclesLeft ?? 0) > most)
      throw new PositionError('recyclesLeft', `must be ${most} in draw ${draw}`);
    return recyclesLeft ?? most;
  }
  if (score < 0)
    throw new PositionError('score', 'must be a whole number from 0, unless "scoring" is "vegas"');
  if (recyclesLeft !== undefined) throw new PositionError('recyclesLeft', 'needs "scoring":"vegas"');
  return undefined;
}

function faceUp({ columns, waste }: KlondikeDraft): Entry<Card>[] {
  return [
    ...columns.flatMap(({ up }, index) => entriesOf(`columns[${index}].up`, up)),
    ...entriesOf('waste', waste),
  ];
}

function allEntries(draft: KlondikeDraft): Entry<Card>[] {
  return [
    ...faceUp(draft),
    ...draft.columns.flatMap(({ down }, index) => entriesOf(`columns[${index}].down`, down)),
    ...entriesOf('stock', draft.stock),
  ];
}

function onFoundations({ foundations }: KlondikeDraft): Card[] {
  return PACK.filter((card) => rankOf(card) <= foundations[suitOf(card)]);
}

function unnamedCards(draft: KlondikeDraft): Card[] {
  const named = new Set([...onFoundations(draft), ...allEntries(draft).map(({ card }) => card)]);
  return PACK.filter((card) => !named.has(card));
}

function checkCards(draft: KlondikeDraft): void {
  const places = new Map(onFoundations(draft).map((card) => [card, `foundations.${suitOf(card)}`]));
  const entries = allEntries(draft);
  const total = places.size + entries.length;
  for (const { field, card } of entries) {
    if (card === null) continue;
    if (places.has(card))
      throw new PositionError(field, `${card} appears twice, also in ${places.get(card)}`);
    places.set(card, field);
  }
  if (total === PACK.length) return;
  const missing = entries.every(({ card }) => card) ? `; missing ${unnamedCards(draft).join(' ')}` : '';
  throw new PositionError(
    'columns, foundations, stock and waste',
    `must hold ${PACK.length} cards in all, not ${total}${missing}`,
  );
}

function checkColumn({ down, up }: KlondikeDraft['columns'][number], index: number): void {
  const field = `columns[${index}].up`;
  if (down.length > 0 && up.length === 0) {
    throw new PositionError(field, 'is empty, but a column with face-down cards has one face up');
  }
  up.forEach((card, depth) => {
    const under = up[depth - 1];
    if (!card || !under || stacksOn(card, under)) return;
    throw new PositionError(
      `${field}[${depth}]`,
      `${card} cannot lie on ${under}: a run goes down by one in alternating colours`,
    );
  });
}

/** Bounds the search below, which could otherwise take hours over seven runs that cannot be filled. */
const MOST_TRIES = 200_000;

/** Chooses the unknown face-up cards so that each column is a run, and takes them out of the pool. */
function fillRuns(draft: KlondikeDraft, pool: Set<Card>): Card[][] {
  const runs = draft.columns.map(({ up }) => [...up]);
  const gaps = runs
    .flatMap((run, column) => run.flatMap((card, depth) => (card ? [] : [{ run, column, depth }])))
    .sort((a, b) => Number(b.run.some(Boolean)) - Number(a.run.some(Boolean)) || b.run.length - a.run.length);
  let tries = 0;
  let furthest = 0;

  function fillFrom(next: number): boolean {
    if (next === gaps.length) return true;
    furthest = Math.max(furthest, next);
    const { run, depth } = gaps[next];
    for (const card of [...pool].filter((candidate) => fitsRun(run, depth, candidate))) {
      if (++tries > MOST_TRIES) break;
      run[depth] = card;
      pool.delete(card);
      if (fillFrom(next + 1)) return true;
      run[depth] = null;
      pool.add(card);
    }
    return false;
  }

  if (fillFrom(0)) return runs as Card[][];
  const { column, depth } = gaps[furthest];
  throw new PositionError(`columns[${column}].up[${depth}]`, 'no card was found to complete this run');
}

function fitsRun(run: readonly (Card | null)[], depth: number, card: Card): boolean {
  const [under, over] = [run[depth - 1], run[depth + 1]];
  const head = rankOf(card) + depth;
  return (
    head <= KING &&
    head >= run.length &&
    run.every((other, index) => !other || rankOf(other) + index === head) &&
    (!under || stacksOn(card, under)) &&
    (!over || stacksOn(over, card))
  );
}

/** Deals the cards not named to the unknown places. */
export function fillKlondike(draft: KlondikeDraft, seed: number): Table {
  const pool = new Set(shuffled(unnamedCards(draft), seed));
  const runs = fillRuns(draft, pool);
  const rest = [...pool];
  const fill = (cards: readonly (Card | null)[]): Card[] => cards.map((card) => card ?? (rest.pop() as Card));
  const table = {
    draw: draft.draw,
    score: draft.score,
    columns: draft.columns.map(({ down }, index) => ({ down: fill(down), up: runs[index] })),
    foundations: draft.foundations,
    stock: fill(draft.stock),
    waste: fill(draft.waste),
    stockSeen: draft.stockSeen,
  };
  return withRecycles(table, draft.recyclesLeft);
}

/** The table of a position that must name every card. */
export function knownKlondike(draft: KlondikeDraft): Table {
  requireKnown(allEntries(draft), 'is unknown, but the solver needs every card');
  return fillKlondike(draft, 0);
}

/** What the player knows: a named stock card has been seen, and a face-down card has not, even if named. */
export function klondikeView(draft: KlondikeDraft): View {
  requireKnown(faceUp(draft), 'is unknown, but the player has seen every face-up card');
  const { draw, score, foundations, stock } = draft;
  const columns = draft.columns.map(({ down, up }) => ({ down: down.map(() => null), up: up as Card[] }));
  return withRecycles(
    { draw, score, columns, foundations, stock, waste: draft.waste as Card[] },
    draft.recyclesLeft,
  );
}

export function writeKlondike(table: Table): KlondikePosition {
  const { draw, score, columns, foundations, stock, waste, recyclesLeft } = table;
  return {
    game: 'klondike',
    draw,
    ...(recyclesLeft !== undefined && { scoring: 'vegas', recyclesLeft }),
    score,
    columns,
    foundations,
    stock,
    waste,
    ...(isWon(table) && { over: true }),
  };
}

export const klondike: Format<Table> = {
  read: (value, seed) => fillKlondike(parseKlondike(value), seed),
  advise: (value) =>
    hint(klondikeView(parseKlondike(value)), deadlineIn(HINT_MS))?.moves.map(formatMove) ?? [],
  write: writeKlondike,
};
