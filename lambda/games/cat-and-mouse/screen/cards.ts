import type { SceneOf } from '../../../play/scene.ts';
import { PALETTE } from '../../../screen/art/palette.ts';
import { type Shape, spanOf } from '../../../screen/art/shapes.ts';
import type { Box } from '../../../screen/box.ts';
import type { Face, Flight } from '../../../screen/picture.ts';
import type { Event } from '../rules/apply.ts';
import { type Card, sorted, WILD } from '../rules/cards.ts';
import type { Source } from '../rules/moves.ts';
import { HAND_SIZE, knownCards } from '../rules/table.ts';
import type { Seating } from './opponents.ts';
import { inDiscards, inHand, type Places } from './places.ts';

/** Low, middle and high cards each have a colour, to help the eye. It means nothing in the rules. */
const BANDS = [PALETTE.blue, PALETTE.green, PALETTE.red] as const;
const BAND_SIZE = 4;

/** `as` is the number that a wild stands for on a build. */
export function faceOf(card: Card, as?: number): Face {
  if (card !== WILD)
    return numbered(card, { ink: BANDS[Math.floor((card - 1) / BAND_SIZE)], corner: 'nothing' });
  const wild = { ink: PALETTE.gold, paper: PALETTE.purple, corner: 'star' } as const;
  return as === undefined ? { ...wild, graphic: 'pipCard', rank: 'W', pip: 'cat' } : numbered(as, wild);
}

function numbered(number: number, look: Pick<Face, 'ink' | 'paper' | 'corner'>): Face {
  return { ...look, graphic: 'numberCard', rank: String(number) as Shape, span: spanOf(number) };
}

export function nameOf(card: Card | null | undefined): string {
  return card === WILD ? 'wild' : String(card ?? 'empty');
}

/** The way of each card that has just moved, or been taken back. */
export function flights(
  { view, change }: SceneOf<'cat-and-mouse'>,
  places: Places,
  seats: readonly Seating[],
): Flight[] {
  if (!change) return [];
  // The viewer's is the one seat that is not among the opponents'.
  const opponentAt = (seat: number): Seating | undefined => seats[seat - 1];

  /** Where a card lies, or would lie if it were still there. */
  function boxOf(seat: number, source: Source, copy = 0): Box {
    const [opponent, { hand, discards }] = [opponentAt(seat), view.players[seat]];
    if (source.pile === 'stock') return opponent?.stockAt ?? places.stock;
    if (source.pile === 'discard')
      return (
        opponent?.discardsAt[source.index] ??
        (inDiscards(places, source.index, discards[source.index].length).at(-1) as Box)
      );
    if (opponent) return opponent.title;
    const known = knownCards(hand);
    const cards = sorted(known.includes(source.card) ? known : [...known, source.card]);
    return inHand(places, Math.min(cards.length, HAND_SIZE))[
      Math.min(cards.lastIndexOf(source.card) - copy, HAND_SIZE - 1)
    ];
  }

  function flightsIn(event: Event): Flight[] {
    if (event.kind === 'round-over' || event.kind === 'cleared') return [];
    const { seat } = event;
    const pace = opponentAt(seat) && 'slow';
    if (event.kind === 'dealt') {
      const kept = event.cards.filter((card) => view.players[seat].hand.includes(card));
      return kept.map((card, index) => {
        const copy = kept.slice(0, index).filter((other) => other === card).length;
        return { face: faceOf(card), from: places.deck, to: boxOf(seat, { pile: 'hand', card }, copy) };
      });
    }
    if (event.kind === 'played') {
      const onto =
        event.as > 1
          ? faceOf(view.builds[event.build][event.as - 2] ?? ((event.as - 1) as Card), event.as - 1)
          : undefined;
      const [from, to] = [boxOf(seat, event.from), places.builds[event.build]];
      return [{ face: faceOf(event.card, event.as), from, to, onto, pace }];
    }
    const under = pace && view.players[seat].discards[event.pile].at(-2);
    const from = boxOf(seat, { pile: 'hand', card: event.card });
    const to = boxOf(seat, { pile: 'discard', index: event.pile });
    return [{ face: faceOf(event.card), from, to, onto: under && faceOf(under), pace }];
  }

  if (!change.undone) return change.events.flatMap(flightsIn);
  // Only the player's own cards are seen to come back.
  const own = change.events
    .filter((event) => event.kind !== 'dealt')
    .flatMap(flightsIn)
    .filter(({ pace }) => !pace);
  return own.reverse().map(({ face, from, to }) => ({ face, from: to, to: from }));
}
