import { type Card, cardOf, SUITS, type Suit } from '../../../engine/cards.ts';
import type { Spot } from '../../../play/names.ts';
import type { SceneOf } from '../../../play/scene.ts';
import { PALETTE } from '../../../screen/art/palette.ts';
import { type Box, box, centred, grown, shifted, spanning } from '../../../screen/box.ts';
import type { Canvas } from '../../../screen/canvas.ts';
import type { Look } from '../../../screen/look.ts';
import { type Board, type Picture, panel, type Target, together, words } from '../../../screen/picture.ts';
import * as piles from '../../../screen/piles.ts';
import { faceOf } from '../../../screen/piles.ts';
import { capitalised, cardWords, SUIT_WORDS } from '../../../speech/words.ts';
import { legalMoves, type Move } from '../rules/moves.ts';
import { COLUMNS, isWon, SCORINGS, scoringOf, type View } from '../rules/table.ts';
import { flights, inColumn, inWaste, type Places, placesOn } from './places.ts';

interface Setting {
  readonly view: View;
  readonly places: Places;
  readonly moves: readonly Move[];
  readonly moved: ReadonlySet<Card>;
  readonly held: readonly Card[];
  readonly refused: readonly Card[];
}

function board(scene: SceneOf<'klondike'>, canvas: Canvas): Board {
  const { view, lastEvents } = scene;
  const places = placesOn(canvas);
  const moved = lastEvents.flatMap((event) => {
    if (event.kind === 'turned') return [event.card];
    return event.kind === 'moved' || event.kind === 'drew' ? event.cards : [];
  });
  const setting: Setting = {
    view,
    places,
    moves: legalMoves(view),
    moved: new Set(moved),
    held: runAt(view, scene.held),
    refused: runAt(view, scene.refused),
  };
  const picture = together(
    stock(setting, lastEvents.at(-1)?.kind === 'recycled'),
    waste(setting),
    ...SUITS.map((suit, index) => foundation(setting, suit, places.foundations[index])),
    ...COLUMNS.map((index) => column(setting, index)),
    score(setting),
    { pieces: places.headings ? headings(places) : [] },
  );
  return { ...picture, zones: zones(places), flights: flights(scene, places) };
}

function headings(places: Places): Picture['pieces'] {
  const [first, , , last] = places.foundations;
  return [
    piles.heading(places.stock, 'Stock'),
    piles.heading(places.waste, 'Waste'),
    piles.heading(spanning(first, last), 'Foundations'),
  ];
}

/** The card at a spot, and the run that lies on it. */
function runAt(view: View, spot: Spot | null): readonly Card[] {
  if (!spot) return [];
  const { pile, number = 0, suit } = spot.pile;
  const { rank, suit: cardSuit } = spot.card ?? {};
  const named = typeof rank === 'number' && cardSuit ? cardOf(rank, cardSuit) : undefined;
  if (pile === 'column') {
    const up = view.columns[number - 1]?.up ?? [];
    return up.slice(named ? up.indexOf(named) : -1);
  }
  if (named) return [named];
  if (pile === 'waste') return view.waste.slice(-1);
  return suit && view.foundations[suit] > 0 ? [cardOf(view.foundations[suit], suit)] : [];
}

interface Lying {
  readonly at: Box;
  readonly pile: string;
  readonly where: string;
  /** Left out for a card that cannot be dragged. */
  readonly depth?: number;
  /** The part that the next card leaves uncovered. */
  readonly showing?: Box;
  /** Where a touch counts as on this card. */
  readonly reach?: Box;
}

function faceUp(
  setting: Setting,
  card: Card,
  { at, pile, where, depth, showing = at, reach = showing }: Lying,
): Picture {
  const grip = depth === undefined ? undefined : { pile, depth };
  const state = {
    moved: setting.moved.has(card),
    held: setting.held.includes(card),
    refused: setting.refused.includes(card),
    showing: showing.height,
    tucked: showing.width < at.width,
    grip,
  };
  const fits = setting.moves.flatMap((move) =>
    move.kind === 'move' && move.card === card
      ? [[move.to === 'foundation' ? move.to : `column${move.to + 1}`, true]]
      : [],
  );
  const { x, y, width, height } = reach;
  const label = `${where}, ${cardWords(card)}${piles.stateWords(state)}`;
  const drag = grip && { pile, depth: grip.depth, card: at, fits: Object.fromEntries(fits) };
  const target: Target = { x, y, width, height, label, tap: ['tap', `${pile}:${card}`], drag };
  return { pieces: piles.faceUp(at, faceOf(card), state), targets: [target] };
}

function stock({ view, places: { stock: at } }: Setting, recycled: boolean): Picture {
  const count = view.stock.length;
  const canRecycle = count === 0 && view.waste.length > 0 && view.recyclesLeft !== 0;
  const empty = canRecycle ? 'Stock, empty. Turn the waste over' : 'Stock, empty';
  const label = count > 0 ? `Stock, ${piles.cardCount(count)}. Draw` : empty;
  return {
    pieces: [
      piles.slot(at),
      ...(canRecycle ? [piles.watermark(at, 'icon', 'again')] : piles.stack(at, count)),
      ...(count > 0 ? piles.tab(at, `${count} left`, recycled ? PALETTE.gold : PALETTE.chalk) : []),
    ],
    targets: [{ label, tap: ['press', 'draw'], repeats: true, ...piles.withTab(at) }],
  };
}

function waste(setting: Setting): Picture {
  const { view, places } = setting;
  const { waste: first, fan } = places;
  const shown = view.waste.slice(-view.draw);
  if (shown.length === 0) return empty(first, 'Waste', 'waste');
  // Dragging the only card on show uncovers the one before it.
  const under = shown.length === 1 ? view.waste.slice(-2, -1) : [];
  const cards = shown.map((card, index) => {
    const at = inWaste(places, index);
    if (index === shown.length - 1)
      return faceUp(setting, card, { at, pile: 'waste', where: 'Waste', depth: 0 });
    const showing = box(at.x, at.y, fan.across || at.width, fan.down || at.height);
    return faceUp(setting, card, { at, pile: 'waste', where: 'Waste, covered', showing });
  });
  const beneath = under.flatMap((card) => piles.faceUp(first, faceOf(card)));
  return together({ pieces: [piles.slot(first), ...beneath] }, ...cards);
}

function foundation(setting: Setting, suit: Suit, at: Box): Picture {
  const rank = setting.view.foundations[suit];
  const [pile, where] = [`foundation${suit}`, capitalised(`${SUIT_WORDS[suit]} foundation`)];
  const sign = piles.watermark(at, 'emblem', suit);
  if (rank === 0) return together(empty(at, where, pile), { pieces: [sign] });
  const beneath = rank > 1 ? piles.faceUp(at, faceOf(cardOf(rank - 1, suit))) : [piles.slot(at), sign];
  return together({ pieces: beneath }, faceUp(setting, cardOf(rank, suit), { at, pile, where, depth: 0 }));
}

function column(setting: Setting, index: number): Picture {
  const { view, places } = setting;
  const { down, up } = view.columns[index];
  const first = places.columns[index];
  const [pile, where] = [`column${index + 1}`, `Column ${index + 1}`];
  // A finished game leaves the columns' room to the news.
  if (isWon(view)) return together();
  const number = { pieces: [piles.heading(first, String(index + 1), 22)] };
  if (down.length + up.length === 0) return together(number, empty(first, where, pile, lane(places, index)));

  const boxes = inColumn(places, view, index);
  const backs = down.map((_, depth) => piles.faceDown(boxes[depth]));
  // With a card in the fingers, the whole lane takes it.
  const isPlace = setting.held.length > 0;
  const tap = isPlace ? (['tap', pile] as const) : undefined;
  const covered = { ...first, height: (boxes[down.length] ?? first).y - first.y };
  const label = `${where}, ${piles.cardCount(down.length)} face down`;
  const cards = up.map((card, depth) => {
    const [at, next] = boxes.slice(down.length + depth);
    const showing = next ? { ...at, height: next.y - at.y } : at;
    const reach = isPlace && !next ? { ...at, height: places.floor - at.y } : showing;
    return faceUp(setting, card, { at, pile, where, depth, showing, reach });
  });
  return together(
    number,
    { pieces: [piles.slot(first), ...backs], targets: down.length > 0 ? [{ label, tap, ...covered }] : [] },
    ...cards,
  );
}

function empty(at: Box, where: string, pile: string, reach = at): Picture {
  return { pieces: [piles.slot(at)], targets: [{ label: `${where}, empty`, tap: ['tap', pile], ...reach }] };
}

function scoreLabel(view: View): string {
  return scoringOf(view) === 'vegas'
    ? `${view.score < 0 ? '-' : ''}$${Math.abs(view.score)}`
    : String(view.score);
}

function score({ view, places: { score: at } }: Setting): Picture {
  const label = `Score ${scoreLabel(view)}, draw ${view.draw}`;
  const line = [words(at, `Score ${scoreLabel(view)} · Draw ${view.draw}`, Math.min(22, at.width / 10))];
  const block = [
    panel(at),
    words(box(at.x, at.y + 4, at.width, 24), 'Score', piles.SMALL_TYPE, { ink: PALETTE.faintChalk }),
    words(shifted(centred(at, at.width, 32), 0, 12), scoreLabel(view), 27),
  ];
  return { pieces: at.height > 2 * piles.HEADING ? block : line, targets: [{ label, ...at }] };
}

function lane({ columns, floor }: Places, index: number): Box {
  return { ...columns[index], height: floor - columns[index].y };
}

/** A card let go on any foundation goes to its own. */
function zones(places: Places): Board['zones'] {
  const [first, , , last] = places.foundations;
  return [
    { pile: 'foundation', ...grown(spanning(first, last), 4) },
    ...COLUMNS.map((index) => ({ pile: `column${index + 1}`, ...grown(lane(places, index), 4) })),
  ];
}

export const look: Look<'klondike'> = {
  board,
  ending: (view) =>
    isWon(view)
      ? { news: 'You win!', scores: `Score ${scoreLabel(view)}`, won: true, next: 'new-game' }
      : null,
  options: [
    {
      name: 'Draw',
      choices: [
        ['One', { draw: 1 }],
        ['Three', { draw: 3 }],
      ],
    },
    { name: 'Scoring', choices: SCORINGS.map((scoring) => [capitalised(scoring), { scoring }]) },
    {
      name: 'Deal',
      choices: [
        ['Shuffled', { today: false }],
        ["Today's", { today: true }],
        ['Winnable', { winnable: true }],
      ],
    },
  ],
  tile: { about: 'The classic, on your own', faces: (['KS', 'QH', 'AS'] as const).map(faceOf) },
  released: {
    'draw-1': { kind: 'open-game', choice: { game: 'klondike', draw: 1 } },
    'draw-3': { kind: 'open-game', choice: { game: 'klondike', draw: 3 } },
  },
  extras: [
    { name: 'Can I still win?', press: 'can-i-win' },
    { name: 'Take me back', press: 'take-me-back' },
  ],
};
