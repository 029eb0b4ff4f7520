import type { Card } from '../engine/cards.ts';
import type { GameId, MoveOf, ViewOf } from '../engine/games.ts';
import type { ClearQuery, DoubtOf, FactOf, Play, Reading } from '../play/contract.ts';
import {
  type CardName,
  type ClearPhrase,
  isPile,
  matches,
  nameOf,
  type PileName,
  type Spot,
} from '../play/names.ts';
import type { PlainGame, Zone } from './game.ts';

/** A plain game declares these two as its `fact` and `doubt`. */
export type PlainFact<Move> =
  | { readonly kind: 'zones'; readonly zones: readonly Zone[] }
  | { readonly kind: 'moves' | 'hint'; readonly moves: readonly Move[] }
  | { readonly kind: 'why-not'; readonly card: Card }
  | { readonly kind: 'unseen' | 'no-such-move' | 'score' | 'unknown' };
export type PlainDoubt = { readonly cards: readonly Card[] } | { readonly piles: readonly PileName[] };

export function samePile(pile: PileName | undefined, said: PileName): boolean {
  return pile?.pile === said.pile && (said.number ?? pile.number) === pile.number;
}

/** A hand is met card by card, and any other pile by its top. */
export function spotsOf({ pile, cards }: Zone): Spot[] {
  if (pile?.pile !== 'hand' || cards.length === 0) return pile ? [{ pile }] : [];
  return cards.flatMap((card) => (card ? { pile, card: nameOf(card) } : []));
}

export function plainPlay<G extends GameId>(game: PlainGame<G>): Play<G> {
  const { rules, parts, zones, bot } = game;
  const fact = (plain: PlainFact<MoveOf<G>>): FactOf<G> => plain as never;
  const doubt = (plain: PlainDoubt): DoubtOf<G> => plain as never;
  const own = (view: ViewOf<G>): Zone[] => zones(view).filter(({ pile }) => pile);
  const holds = ({ cards }: Zone, name: CardName): boolean =>
    cards.some((card) => card && matches(card, name));
  const name = (move: MoveOf<G>): ClearPhrase => ({ ...parts(move), card: nameOf(parts(move).card) });
  const listed = (told: FactOf<G>): ClearPhrase[] =>
    (told as { moves?: readonly MoveOf<G>[] }).moves?.map(name) ?? [];

  /** The legal moves whose parts agree with all that was said. */
  function agreeing(view: ViewOf<G>, { card, from, to }: ClearPhrase): MoveOf<G>[] {
    const isPlace = (pile: PileName): boolean =>
      !to ||
      (to.kind === 'pile'
        ? samePile(pile, to)
        : own(view).some(
            (zone) => samePile(zone.pile, pile) && holds({ ...zone, cards: zone.cards.slice(-1) }, to),
          ));
    return rules.legalMoves(view).filter((move) => {
      const named = parts(move);
      return (
        (!card || matches(named.card, card)) && (!from || samePile(named.from, from)) && isPlace(named.to)
      );
    });
  }

  /** One move agrees: it is played. Several: the part that differs is asked about. None: why not. */
  function interpret(view: ViewOf<G>, phrase: ClearPhrase): Reading<G> {
    const moves = agreeing(view, phrase);
    const cards = [...new Set(moves.map((move) => parts(move).card))];
    if (cards.length > 1) return { part: 'card', doubt: doubt({ cards }) };
    if (moves.length > 1) return { part: 'to', doubt: doubt({ piles: moves.map((move) => parts(move).to) }) };
    if (moves.length === 1) return { move: moves[0] };
    const { card: said } = phrase;
    if (!said || agreeing(view, { card: said }).length > 0)
      return { refused: [fact({ kind: 'no-such-move' })] };
    const hand = own(view).find(({ pile }) => pile?.pile === 'hand');
    const card = hand?.cards.find((each) => each && matches(each, said));
    return { refused: [fact(card ? { kind: 'why-not', card } : { kind: 'unseen' })] };
  }

  function answer(view: ViewOf<G>, query: ClearQuery): readonly FactOf<G>[] {
    const read = (wanted: (zone: Zone) => unknown): FactOf<G>[] => [
      fact({ kind: 'zones', zones: zones(view).filter(wanted) }),
    ];
    switch (query.about) {
      case 'score':
        return [fact({ kind: 'score' })];
      case 'game':
        return [{ kind: 'title' }];
      case 'moves':
      case 'fits': {
        const phrase = 'phrase' in query ? query.phrase : {};
        const reading = interpret(view, phrase);
        return 'refused' in reading
          ? reading.refused
          : [fact({ kind: 'moves', moves: agreeing(view, phrase) })];
      }
      case 'mine':
        return read(({ pile }) => pile?.pile === 'hand');
      case 'pile':
        return read(({ pile }) => samePile(pile, query.pile));
      case 'opponent':
        return read(({ seat }) => seat && seat === (query.seat ?? seat));
      case 'where':
        return read((zone) => holds(zone, query.card));
      default:
        return read(() => true);
    }
  }

  return {
    ...game,
    name,
    interpret,
    answer,
    listed,
    mentions: (told) => listed(told)[0],
    pick(view, phrase) {
      const reading = interpret(view, { ...phrase, to: undefined });
      if ('refused' in reading || ('part' in reading && reading.part === 'card')) return reading;
      const { card, from } = parts(agreeing(view, { ...phrase, to: undefined })[0]);
      return { spot: { pile: from, card: nameOf(card) } };
    },
    refine(_, phrase, part, said) {
      if (part !== 'card') return { ...phrase, [part]: said };
      return said.kind === 'card' ? { ...phrase, card: { ...phrase.card, ...said } } : null;
    },
    choices(asked) {
      const plain = asked as unknown as PlainDoubt;
      return 'cards' in plain ? plain.cards.map(nameOf) : plain.piles;
    },
    commandFor: (pile) => ({ kind: 'ask', query: { about: 'pile', pile } }),
    takesCards: (pile) => !isPile(pile, 'hand', 'deck', 'stock'),
    groups: (view) => own(view).map((zone) => ({ spots: spotsOf(zone) })),
    locate(pile, view) {
      const group = own(view).findIndex((zone) => samePile(zone.pile, pile));
      return group < 0 ? null : { group };
    },
    hint(view, deadline) {
      const moves = bot?.choose(view, 'hard', deadline) ?? rules.legalMoves(view).slice(0, 1);
      return { moves, fact: fact({ kind: 'hint', moves }) };
    },
    example: (view) => rules.legalMoves(view)[0],
    plan: () => ({ refused: [fact({ kind: 'no-such-move' })] }),
    chances: () => fact({ kind: 'unknown' }),
  };
}
