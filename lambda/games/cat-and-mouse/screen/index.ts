import { VIEWER } from '../../../engine/games.ts';
import type { GameChoice } from '../../../play/command.ts';
import type { Spot } from '../../../play/names.ts';
import type { SceneOf } from '../../../play/scene.ts';
import { SEAT_NAMES } from '../../../play/seats.ts';
import { PALETTE } from '../../../screen/art/palette.ts';
import { type Box, grown, shifted, spanning } from '../../../screen/box.ts';
import type { Canvas } from '../../../screen/canvas.ts';
import type { Ending, Look } from '../../../screen/look.ts';
import { LEVEL, type Option } from '../../../screen/options.ts';
import { type Board, type Picture, panel, type Target, together, words } from '../../../screen/picture.ts';
import * as piles from '../../../screen/piles.ts';
import { type Card, sorted, WILD } from '../rules/cards.ts';
import { cardAt, formatSource, legalMoves, type Source, sourceOf } from '../rules/moves.ts';
import { gameWinners, roundWinners, viewerAlone } from '../rules/scoring.ts';
import { HAND_SIZE, knownCards, needOf, PILES, PLAYER_COUNTS, type View } from '../rules/table.ts';
import { faceOf, flights, nameOf } from './cards.ts';
import { opponents, seatsIn } from './opponents.ts';
import { inDiscards, inHand, type Places, placesOn } from './places.ts';

type Scene = SceneOf<'cat-and-mouse'>;

const HAND_LIFT = 6;
/** Piles closer than this, in ems, have no room for the word "Discard". */
const WORDY_FROM = 4.8;

function board(scene: Scene, canvas: Canvas): Board {
  const places = placesOn(canvas);
  const { builds, discards, hand: held } = places;
  const seats = seatsIn(places.opponents, scene.view.players.length - 1);
  const size = Math.min(piles.SMALL_TYPE, canvas.captionSizes[1]);
  const pileWord = discards[1].x - discards[0].x < WORDY_FROM * size ? 'Pile' : 'Discard';
  const named: [Box, string][] = [
    [places.deck, 'Deck'],
    [places.stock, 'Stock'],
    ...PILES.map((index): [Box, string] => [builds[index], `Build ${index + 1}`]),
    ...PILES.map((index): [Box, string] => [discards[index], `${pileWord} ${index + 1}`]),
  ];
  if (places.handHeading) named.push([spanning(held[0], held[HAND_SIZE - 1]), 'Your hand']);
  const picture = together(
    { pieces: places.tray ? [panel(places.tray)] : [] },
    { pieces: named.map(([at, name]) => piles.heading(at, name, size)) },
    ...PILES.map((index) => build(scene, index, builds[index])),
    stock(scene, places.stock),
    hand(scene, places),
    ...PILES.map((index) => discard(scene, index, places)),
    opponents(scene, seats),
    deck(scene, places.deck),
    score(scene, places.score),
  );
  const zones = PILES.flatMap((index) => [
    { ...grown(piles.withTab(builds[index]), 5), pile: `build${index + 1}` },
    { ...grown(lane(places, index), 4), pile: `discard${index + 1}` },
  ]);
  return { ...picture, zones, flights: flights(scene, places, seats) };
}

function build({ view, lastEvents }: Scene, index: number, at: Box): Picture {
  const cards = view.builds[index];
  const top = cards.at(-1);
  const needs = needOf(cards);
  const state = { moved: lastEvents.some((event) => event.kind === 'played' && event.build === index) };
  const label = `Build ${index + 1}, needs ${needs}${piles.stateWords(state)}`;
  return {
    pieces: [
      piles.slot(at, state.moved),
      ...(top ? piles.faceUp(at, faceOf(top, cards.length), state) : []),
      ...piles.tab(at, `needs ${needs}`, PALETTE.gold),
    ],
    targets: [{ ...piles.withTab(at), label, tap: ['tap', `build${index + 1}`] }],
  };
}

function isAt(spot: Spot | null, from: Source): boolean {
  if (spot?.pile.pile !== from.pile) return false;
  if (from.pile === 'hand') return spot.card?.rank === (from.card === WILD ? 'wild' : from.card);
  return from.pile === 'stock' || spot.pile.number === from.index + 1;
}

interface Lying {
  readonly at: Box;
  readonly label: string;
  /** Where a touch counts as on this card. */
  readonly reach?: Box;
  readonly moved?: boolean;
  /** Tells apart the cards of the hand. Of two alike, only the first is shown as held or refused. */
  readonly copy?: number;
}

/** A card that the person may play. */
function playable(scene: Scene, from: Source, { at, label, reach = at, moved, copy = 0 }: Lying): Picture {
  const place = formatSource(from);
  const card = cardAt(scene.view.players[VIEWER], from);
  if (card === null) return { pieces: [], targets: [{ ...reach, label, tap: ['tap', place] }] };
  const grip = { pile: copy > 0 ? `${place}:${copy}` : place, depth: 0 };
  const [held, refused] = [scene.held, scene.refused].map((spot) => copy === 0 && isAt(spot, from));
  const state = { moved, held, refused, grip };
  const drawnAt = held && from.pile === 'hand' ? shifted(at, 0, -HAND_LIFT) : at;
  const fits = legalMoves(scene.view)
    .filter((move) => formatSource(sourceOf(move)) === place)
    .map((move) => [move.kind === 'play' ? `build${move.build + 1}` : `discard${move.pile + 1}`, true]);
  const target: Target = {
    ...reach,
    label: label + piles.stateWords(state),
    // A card in the hand can always be discarded, so a tap only picks it up. A second tap plays it.
    ...(from.pile === 'hand' ? { tap: ['pick', place], repeats: true } : { tap: ['tap', place] }),
    drag: { ...grip, card: at, fits: Object.fromEntries(fits) },
  };
  return { pieces: piles.faceUp(drawnAt, faceOf(card), state), targets: [target] };
}

function stock(scene: Scene, at: Box): Picture {
  const cards = scene.view.players[VIEWER].stock;
  const label = `Your stock, ${nameOf(cards.at(-1))}, ${cards.length} left`;
  return together(
    { pieces: [piles.slot(at), ...piles.stack(at, Math.max(0, cards.length - 1))] },
    playable(scene, { pile: 'stock' }, { at, label, reach: piles.withTab(at) }),
    { pieces: piles.tab(at, `${cards.length} left`) },
  );
}

function hand(scene: Scene, places: Places): Picture {
  const cards = sorted(knownCards(scene.view.players[VIEWER].hand));
  return together(
    ...cards.map((card, index) => {
      const at = inHand(places, cards.length)[index];
      const copy = index - cards.indexOf(card);
      return playable(scene, { pile: 'hand', card }, { at, label: `Hand, ${nameOf(card)}`, copy });
    }),
  );
}

function discard(scene: Scene, index: number, places: Places): Picture {
  const cards = scene.view.players[VIEWER].discards[index];
  const first = places.discards[index];
  const boxes = inDiscards(places, index, cards.length);
  const covered = cards.slice(-boxes.length, -1);
  const at = boxes[covered.length];
  const moved = scene.lastEvents.some(
    (event) => event.kind === 'discarded' && event.seat === VIEWER && event.pile === index,
  );
  const spread = covered.flatMap((card, depth) =>
    piles.faceUp(boxes[depth], faceOf(card), { showing: boxes[1].y - first.y }),
  );
  const label = `Discard ${index + 1}, ${pileWords(cards)}`;
  return together(
    { pieces: [piles.slot(first), ...spread] },
    playable(scene, { pile: 'discard', index }, { at, label, reach: lane(places, index), moved }),
    { pieces: cards.length > covered.length + 1 ? piles.countInCorner(at, cards.length) : [] },
  );
}

/** The most cards under the top that a label names. A tap or a question gives the rest. */
const NAMED_UNDER = 4;

function pileWords(cards: readonly Card[]): string {
  const under = cards.slice(-1 - NAMED_UNDER, -1).reverse();
  if (under.length === 0) return nameOf(cards.at(-1));
  const more = cards.length - 1 - under.length;
  return `${nameOf(cards.at(-1))}, on ${under.map(nameOf).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

function lane({ discards, floor }: Places, index: number): Box {
  return { ...discards[index], height: floor - discards[index].y };
}

function deck({ view }: Scene, at: Box): Picture {
  const count = view.deck.length;
  return {
    pieces: [piles.slot(at), ...piles.stack(at, count), ...piles.tab(at, String(count))],
    targets: [{ ...at, label: `Deck, ${piles.cardCount(count)}`, tap: ['tap', 'deck'] }],
  };
}

function score({ view }: Scene, at: Box): Picture {
  const label = `You · ${view.players[VIEWER].score}${view.target === null ? '' : ` of ${view.target}`} points`;
  return {
    pieces: [words(at, label, Math.min(piles.SMALL_TYPE, at.height * 0.77))],
    targets: [{ ...at, label: label.replace(' ·', ',') }],
  };
}

function ending(view: View, names = SEAT_NAMES): Ending | null {
  if (!view.over) return null;
  const champions = gameWinners(view);
  const winners = champions ?? roundWinners(view);
  const prize = view.target === null ? 'game' : champions ? 'match' : 'round';
  const won = viewerAlone(winners);
  const sole = won ? `You win the ${prize}!` : `${names[winners[0]]} wins the ${prize}.`;
  return {
    news: winners.length > 1 ? `The ${prize} is tied.` : sole,
    scores: view.players.map(({ score }, seat) => `${names[seat]} ${score}`).join(', '),
    won,
    next: champions ? 'new-game' : 'next-round',
  };
}

const TARGETS = [100, 200, 300, 500, 750, 1000];

const options: Option<GameChoice>[] = [
  { name: 'Players', choices: PLAYER_COUNTS.map((players) => [String(players), { players }]) },
  {
    name: 'Game',
    choices: [
      ...TARGETS.map((target) => [`To ${target}`, { length: 'match', target }] as const),
      ['Quick', { length: 'quick' }],
      ['One round', { length: 'round' }],
    ],
  },
  LEVEL,
  {
    name: 'Deck',
    choices: [
      ['Standard', { reshuffle: true }],
      ['One deck', { reshuffle: false }],
    ],
  },
];

export const look: Look<'cat-and-mouse'> = {
  board,
  ending,
  options,
  tile: { about: 'Race to empty your stock', faces: ([1, 7, 'W'] as const).map((card) => faceOf(card)) },
  released: Object.fromEntries(
    PLAYER_COUNTS.map((players) => [
      `players-${players}`,
      { kind: 'new-game', choice: { game: 'cat-and-mouse', players } },
    ]),
  ),
};
