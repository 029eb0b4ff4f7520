import * as v from 'valibot';
import { deadlineIn } from '../../lambda/engine/deadline.ts';
import { deriveSeed, shuffled } from '../../lambda/engine/random.ts';
import {
  type Card,
  COPIES,
  FACES,
  HIGHEST,
  PACK,
  WILD,
  WILDS,
} from '../../lambda/games/cat-and-mouse/rules/cards.ts';
import { formatMove } from '../../lambda/games/cat-and-mouse/rules/moves.ts';
import {
  HAND_SIZE,
  type Layout,
  PILES,
  type Table,
  type View,
  viewOf,
} from '../../lambda/games/cat-and-mouse/rules/table.ts';
import { chooseMoves, TURN_MS } from '../../lambda/games/cat-and-mouse/strategy/player.ts';
import {
  cardOrUnknown,
  type Entry,
  entriesOf,
  FLAG,
  fields,
  list,
  listOf,
  PositionError,
  parseFields,
  requireKnown,
  wholeNumber,
} from './fields.ts';
import type { Format } from './format.ts';

const CARD = cardOrUnknown(
  (text) => FACES.find((face) => String(face) === text),
  `a card from 1 to ${HIGHEST}, "W" or "?"`,
);
const CARDS = list(CARD);
const FOUR_PILES = listOf(CARDS, 'piles', PILES.length);
const SEAT = fields({
  stock: CARDS,
  hand: listOf(CARD, 'cards', 0, HAND_SIZE),
  discards: FOUR_PILES,
  score: wholeNumber(0),
});

const SCHEMA = fields({
  turn: wholeNumber(0, 3),
  target: v.nullable(wholeNumber(1)),
  reshuffle: FLAG,
  builds: FOUR_PILES,
  cleared: CARDS,
  deck: CARDS,
  players: listOf(SEAT, 'players', 2, 4),
  over: v.optional(FLAG, false),
});

/** A checked position, whose unknown cards are null. */
export type CatAndMouseDraft = v.InferOutput<typeof SCHEMA>;

export interface CatAndMousePosition extends Omit<Layout<Card, Card>, 'over'> {
  readonly game: 'cat-and-mouse';
  readonly over?: true;
}

export function parseCatAndMouse(value: unknown): CatAndMouseDraft {
  const draft = parseFields(SCHEMA, value);
  const { turn, players } = draft;
  if (turn >= players.length) {
    throw new PositionError('turn', `must be a seat from 0 to ${players.length - 1}, not ${turn}`);
  }
  draft.builds.forEach(checkBuild);
  checkCards(draft);
  checkEnding(draft);
  return draft;
}

function pileEntries(field: string, piles: readonly (Card | null)[][]): Entry<Card>[] {
  return piles.flatMap((pile, index) => entriesOf(`${field}[${index}]`, pile));
}

function allEntries({ builds, players, cleared, deck }: CatAndMouseDraft): Entry<Card>[] {
  return [
    ...pileEntries('builds', builds),
    ...players.flatMap(({ stock, hand, discards }, seat) => [
      ...entriesOf(`players[${seat}].stock`, stock),
      ...entriesOf(`players[${seat}].hand`, hand),
      ...pileEntries(`players[${seat}].discards`, discards),
    ]),
    ...entriesOf('cleared', cleared),
    ...entriesOf('deck', deck),
  ];
}

function checkBuild(build: readonly (Card | null)[], index: number): void {
  if (build.length >= HIGHEST) {
    throw new PositionError(
      `builds[${index}]`,
      `has ${build.length} cards, but a build is cleared at ${HIGHEST}`,
    );
  }
  build.forEach((card, depth) => {
    if (card === null || card === WILD || card === depth + 1) return;
    throw new PositionError(
      `builds[${index}][${depth}]`,
      `must be ${depth + 1} or a wild, not ${card}: a build goes up from 1`,
    );
  });
}

/** Takes one card of this face out of the pool, if there is one. */
function takeOut(pool: Card[], card: Card): boolean {
  const index = pool.indexOf(card);
  if (index >= 0) pool.splice(index, 1);
  return index >= 0;
}

function unnamedCards(draft: CatAndMouseDraft): Card[] {
  const pool = [...PACK];
  for (const { field, card } of allEntries(draft)) {
    if (card === null || takeOut(pool, card)) continue;
    throw new PositionError(
      field,
      `${card} appears too often: the pack has ${card === WILD ? WILDS : COPIES}`,
    );
  }
  return pool;
}

function checkCards(draft: CatAndMouseDraft): void {
  unnamedCards(draft);
  const total = allEntries(draft).length;
  if (total <= PACK.length) return;
  throw new PositionError(
    'builds, cleared, deck and players',
    `can hold at most ${PACK.length} cards in all, not ${total}`,
  );
}

function checkEnding({ players, deck, cleared, reshuffle, over }: CatAndMouseDraft): void {
  if (over) {
    if (players.some(({ stock, hand }) => stock.length === 0 || hand.length === 0)) return;
    throw new PositionError('over', 'is true, but a round ends only on an empty stock or an empty hand');
  }
  let toDeal = deck.length + (reshuffle ? cleared.length : 0);
  players.forEach(({ stock, hand }, seat) => {
    const ended = 'which ends the round, but "over" is not true';
    if (stock.length === 0) throw new PositionError(`players[${seat}].stock`, `is empty, ${ended}`);
    if (hand.length > 0) return;
    if (toDeal <= 0)
      throw new PositionError(`players[${seat}].hand`, `is empty with no cards to deal, ${ended}`);
    toDeal -= HAND_SIZE;
  });
}

/** Deals the cards not named to the unknown places, and a hand to any player who is waiting for one. */
export function fillCatAndMouse(draft: CatAndMouseDraft, seed: number): Table {
  const pool = unnamedCards(draft);
  const builds = draft.builds.map((build, index) =>
    build.map((card, depth) => {
      const chosen = card ?? [FACES[depth], WILD as Card].find((face) => takeOut(pool, face));
      if (chosen) return chosen;
      throw new PositionError(
        `builds[${index}][${depth}]`,
        `needs a ${depth + 1} or a wild, and none is left`,
      );
    }),
  );
  const rest = shuffled(pool, seed);
  const fill = (cards: readonly (Card | null)[]): Card[] => cards.map((card) => card ?? (rest.pop() as Card));
  const players = draft.players.map(({ stock, hand, discards, score }) => ({
    stock: fill(stock),
    hand: fill(hand),
    discards: discards.map(fill),
    score,
  }));
  const { turn, target, reshuffle, over } = draft;
  const [cleared, deck] = [fill(draft.cleared), fill(draft.deck)];
  for (const { hand } of players) {
    if (over || hand.length > 0) continue;
    if (deck.length < HAND_SIZE && reshuffle) deck.push(...shuffled(cleared.splice(0), seed));
    hand.push(...deck.splice(0, HAND_SIZE));
  }
  return { turn, target, reshuffle, builds, cleared, deck, players, over, seed: deriveSeed(seed, 1) };
}

/** What the player to move knows. Other hands, buried stock cards and the deck are dropped, even if named. */
export function catAndMouseView(draft: CatAndMouseDraft): View {
  const { turn, players } = draft;
  if (draft.over) throw new PositionError('over', 'the round is over, so there is no move to make');
  if (players[turn].hand.length === 0) {
    throw new PositionError(`players[${turn}].hand`, 'is empty: name the cards that it is dealt');
  }
  const showing = players.flatMap(({ stock, hand, discards }, seat) => [
    ...entriesOf(`players[${seat}].stock`, stock).slice(-1),
    ...entriesOf(`players[${seat}].hand`, seat === turn ? hand : []),
    ...pileEntries(`players[${seat}].discards`, discards),
  ]);
  requireKnown(showing, 'is unknown, but the player to move can see it');

  // Hiding comes before filling, so that an unknown card in a build cannot depend on a named hidden one.
  const hide = (cards: readonly unknown[]): null[] => cards.map(() => null);
  const hidden = players.map((player, seat) => ({
    ...player,
    stock: [...hide(player.stock.slice(0, -1)), ...player.stock.slice(-1)],
    hand: seat === turn ? player.hand : hide(player.hand),
  }));
  return viewOf(fillCatAndMouse({ ...draft, players: hidden, deck: hide(draft.deck) }, 0), turn);
}

export function writeCatAndMouse(table: Table): CatAndMousePosition {
  const { turn, target, reshuffle, builds, cleared, deck, players, over } = table;
  const game = 'cat-and-mouse';
  return { game, turn, target, reshuffle, builds, cleared, deck, players, ...(over && { over }) };
}

export const catAndMouse: Format<Table> = {
  read: (value, seed) => fillCatAndMouse(parseCatAndMouse(value), seed),
  advise: (value, level) =>
    chooseMoves(catAndMouseView(parseCatAndMouse(value)), level, deadlineIn(TURN_MS)).map(formatMove),
  write: writeCatAndMouse,
};
