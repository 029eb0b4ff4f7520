// The board of a plain game: the seats in playing order, a line of news, the middle, and the hand.

import { type Card, known } from '../../engine/cards.ts';
import { VIEWER } from '../../engine/games.ts';
import { cardsOf, type Move } from '../../engine/moves.ts';
import { seatAfter, type Witnessed } from '../../engine/seats.ts';
import { isOneDeal, ownHand, type Series } from '../../engine/series.ts';
import type { GameChoice } from '../../play/choice.ts';
import { nameOf } from '../../play/names.ts';
import type { SceneOf } from '../../play/scene.ts';
import type { SeatNames } from '../../play/seats.ts';
import { PALETTE } from '../../screen/art/palette.ts';
import { type Box, bottomOf, box, grid, grown, rightOf } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import type { Ending, Look } from '../../screen/look.ts';
import { LEVEL, type Option } from '../../screen/options.ts';
import { type Board, type Flight, type Picture, panel, together, words } from '../../screen/picture.ts';
import { faceOf, SMALL_TYPE } from '../../screen/piles.ts';
import { formatCall } from '../../screen/places.ts';
import { capitalised } from '../../speech/words.ts';
import type { Choices, Plain, PlainId } from '../contract.ts';
import { cardsIn, sorted } from '../play/cards.ts';
import { ownRules } from '../play/choices.ts';
import { dueAmong, phraseOf } from '../play/matcher.ts';
import { verdict } from '../speech/scores.ts';
import { sideOf, sidesOf } from '../speech/seats.ts';
import { callsAmong, callsPicture } from './calls.ts';
import { handPicture } from './hand.ts';
import { pilePicture, trickPicture } from './middle.ts';

type Scene = SceneOf<PlainId>;

/** The heights of the bands, and how far a round screen's top band stands in from its sides. */
const BANDS = {
  wide: { seats: 72, status: 38, hand: 0.31, inset: 0 },
  tall: { seats: 84, status: 56, hand: 0.42, inset: 0 },
  round: { seats: 58, status: 30, hand: 0.4, inset: 44 },
} as const;
const WIDEST_SEAT = 250;
/** The room that a seat's title gives each letter, in ems. */
const NAME_LETTER = 0.55;

export function plainLook(game: Plain): Look<PlainId> {
  return {
    board: (scene, canvas) => board(game, scene, canvas),
    ending: (view, names) => ending(game, view, names),
    get tile() {
      return { about: game.tile.about, faces: game.tile.cards.map(faceOf) };
    },
    get options() {
      return options(game.choices);
    },
  };
}

function board(game: Plain, scene: Scene, { board: whole, shape, captionSizes }: Canvas): Board {
  const { view, names, hint } = scene;
  const bands = BANDS[shape];
  const seats = view.players.length;
  const least = Math.min(SMALL_TYPE, captionSizes[1]);
  const inset = Math.max(bands.inset, (whole.width - seats * WIDEST_SEAT) / 2);
  const strip = grid(grown({ ...whole, y: whole.y + 4, height: bands.seats }, -inset, 0), seats, 1, 6);
  // The viewer sits last, after the seat that plays before.
  const plates = view.players.map((_, seat) => strip[seatAfter(seat, seats, -1)]);
  const handHeight = whole.height * bands.hand;
  const handAt = box(whole.x + 6, bottomOf(whole) - handHeight - 4, whole.width - 12, handHeight);
  const statusAt = box(whole.x, handAt.y - bands.status - 2, whole.width, bands.status);
  const room = box(whole.x, bottomOf(strip[0]) + 8, whole.width, statusAt.y - bottomOf(strip[0]) - 10);

  const legal = game.rules.legalMoves(view);
  const middle = game.commentary.middle(view, names);
  const calls = callsAmong(legal, scene.doubt);
  // One button stands beside the cards, and more take their place.
  const side = Math.min(150, room.width * 0.24);
  const cardsAt = grown(room, -Math.max(0, (room.width - 680) / 2), 0);
  const callsAt = calls.length > 1 ? room : box(rightOf(cardsAt) - side, room.y, side, room.height);
  const lanes = plates.map((plate) => ({ ...room, x: plate.x, width: plate.width }));
  const laid =
    calls.length > 1
      ? undefined
      : 'trick' in middle
        ? trickPicture(middle, lanes, names)
        : pilePicture(
            middle,
            { ...cardsAt, width: cardsAt.width - ('suit' in middle ? side + 8 : 0) },
            'suit' in middle,
          );

  const status = [middle.status, progress(view)].filter(Boolean).join(' · ');
  const lifted = [...scene.chosen, ...(scene.held?.card ? [scene.held.card] : [])];
  const asked = scene.doubt?.about === 'suit' && scene.doubt.card;
  const picture = together(
    ...strip.map((_, place) => seatPicture(game, scene, seatAfter(place, seats), strip[place], least)),
    laid ?? {},
    calls.length > 0 ? callsPicture(calls, callsAt) : {},
    {
      pieces: [
        words(statusAt, status, shape === 'round' ? least : 22, {
          ink: PALETTE.gold,
          bold: false,
          lines: shape === 'tall' ? 2 : 1,
        }),
      ],
      targets: [{ ...statusAt, label: status }],
    },
    handPicture(sorted(ownHand(view)), handAt, {
      playable: legal.length > 0 && dueAmong(legal) === 'card' ? cardsIn(legal) : undefined,
      lifted: asked ? [nameOf(asked)] : lifted,
      refused: scene.refused?.card,
      fresh: freshCards(scene.lastEvents),
    }),
  );
  return {
    ...picture,
    zones: [{ ...room, pile: 'waste' }],
    flights: laid ? flights(scene, laid.places, plates, handAt) : [],
    hinted: hint ? hinted(hint) : [],
  };
}

function progress({ options, deal }: Series): string {
  if (isOneDeal(options)) return 'One deal';
  return options.deals ? `Deal ${deal} of ${Math.max(deal, options.deals)}` : `Game to ${options.target}`;
}

function seatPicture(
  { commentary }: Plain,
  { view, names }: Scene,
  seat: number,
  at: Box,
  least: number,
): Picture {
  const { score } = view.players[seat];
  const note = commentary.note(view, seat);
  const isTurn = !view.over && view.turn === seat;
  const size = Math.max(least, Math.min(26, at.width / 6.5));
  // A long name gives way to the score.
  const room = Math.floor(at.width / (size * NAME_LETTER)) - `${score}`.length - 1;
  const title = `${[...names[seat]].slice(0, room).join('')} ${score}`;
  const line = (top: number, height: number): Box =>
    box(at.x, at.y + at.height * top, at.width, at.height * height);
  const isPartner = sideOf(view, seat).length > 1 && sideOf(view, seat).includes(VIEWER);
  const label = [
    names[seat],
    isPartner && seat !== VIEWER && 'your partner',
    `total ${score}`,
    note,
    isTurn && 'to play',
  ];
  return {
    pieces: [
      panel(at, { ...(isTurn && { edge: PALETTE.gold }), ...(isPartner && { fill: PALETTE.button }) }),
      words(line(0.06, 0.48), title, size),
      words(line(0.52, 0.42), note, Math.max(least, Math.min(21, at.width / 7)), {
        bold: false,
        ink: PALETTE.faintChalk,
      }),
    ],
    targets: [
      { ...at, label: label.filter(Boolean).join(', '), ...(seat !== VIEWER && { tap: ['ask', `${seat}`] }) },
    ],
  };
}

/** The cards that the viewer has just drawn or been passed. */
function freshCards(events: readonly Witnessed[]): Card[] {
  return events.flatMap((event) =>
    event.seat === VIEWER
      ? known(event.kind === 'received' ? (event as Witnessed & { cards: Card[] }).cards : (event.own ?? []))
      : [],
  );
}

function flights(
  { change }: Scene,
  places: ReadonlyMap<Card, Box>,
  plates: readonly Box[],
  hand: Box,
): Flight[] {
  return (change && !change.undone ? change.events : []).flatMap((event): Flight[] => {
    const to = event.kind === 'played' && places.get(event.card);
    if (!to) return [];
    const start = event.seat === VIEWER ? hand : plates[event.seat];
    const from = { ...to, x: start.x + (start.width - to.width) / 2, y: start.y };
    return [{ face: faceOf(event.card), from, to, ...(event.seat !== VIEWER && { pace: 'slow' }) }];
  });
}

/** What the targets of a hint report when they are tapped. */
function hinted(move: Move): string[] {
  const { call } = phraseOf(move);
  if (!call || cardsOf(move).length > 0) return cardsOf(move).map((card) => `hand:${card}`);
  return call.verb === 'pass' ? ['pass', 'keep'] : [formatCall(call)];
}

function ending(game: Plain, view: Series, names: SeatNames): Ending | null {
  if (!view.over) return null;
  const news = verdict(game, view, { names });
  const scores = sidesOf(view).map(
    (side) => `${side.map((seat) => names[seat]).join(' and ')} ${view.players[side[0]].score}`,
  );
  return {
    news: news ? capitalised(news) : `Deal ${view.deal} is over.`,
    scores: scores.join(' · '),
    won: game.rules.result(view)?.won ?? false,
    next: news ? 'new-game' : 'next-round',
  };
}

function options(choices: Choices): Option<GameChoice>[] {
  const { players, seatings, targets } = choices;
  type Keys = Option<GameChoice>['choices'];
  const seats: Keys | undefined = seatings ?? players?.map((count) => [`${count}`, { players: count }]);
  const deals = ownRules(choices).deals?.values;
  const lengths: Keys = targets?.map((target) => [`To ${target}`, { target }]) ??
    deals?.map(([count, label]) => [label, { rules: { deals: count } }]) ?? [['Full', { length: 'match' }]];
  const own = Object.entries(ownRules(choices)).flatMap(([name, rule]): Option<GameChoice>[] =>
    rule?.title
      ? [
          {
            name: rule.title,
            choices: rule.values.map(([value, label]) => [label, { rules: { [name]: value } }]),
          },
        ]
      : [],
  );
  return [
    ...(seats ? [{ name: 'Players', choices: seats }] : []),
    { name: 'Game', choices: [...lengths, ['One deal', { length: 'quick' }]] },
    ...own,
    LEVEL,
  ];
}
