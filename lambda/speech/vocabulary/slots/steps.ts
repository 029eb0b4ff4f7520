import { PILES } from '../../../engine/cat-and-mouse/table.ts';
import { ACE, KING, SUITS } from '../../../engine/klondike/cards.ts';
import { COLUMNS } from '../../../engine/klondike/table.ts';
import { type CardName, type MovePhrase, type PileName, pileName } from '../../../play/names.ts';
import type { Pattern } from '../pattern.ts';
import { firstTwo, SUIT_WORDS } from './cards.ts';
import { upTo } from './numbers.ts';
import type { Value } from './value.ts';

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const PICTURES: Readonly<Record<number, string>> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };
const WILD: Value<CardName> = { id: 'wild', means: { kind: 'card', rank: 'wild' }, say: '(wild|wild card)' };

function ranks(): Value<CardName>[] {
  return upTo(KING).map((rank) => ({
    id: `${rank}`,
    means: { kind: 'card', rank },
    say: `(${[NUMBERS[rank - ACE], PICTURES[rank]].filter(Boolean).join('|')})`,
  }));
}

function suited(): Value<CardName>[] {
  return upTo(KING).flatMap((rank) =>
    SUITS.map((suit) => ({
      id: `${rank}_${suit}`,
      means: { kind: 'card', rank, suit },
      say: `${PICTURES[rank] ?? NUMBERS[rank - ACE]} of ${firstTwo(SUIT_WORDS[suit])}`,
    })),
  );
}

function sources(): Value<PileName>[] {
  const source = (say: Pattern, kind: PileName['pile'], index?: number): Value<PileName> => {
    const means = pileName(kind, index);
    return { id: `${kind}${means.number ?? ''}`, means, say };
  };
  return [
    source('[my] hand', 'hand'),
    source('[my|the] stock', 'stock'),
    source('[the] waste', 'waste'),
    ...PILES.map((at) => source(`discard [pile] ${NUMBERS[at]}`, 'discard', at)),
    ...COLUMNS.map((at) => source(`(column|row) ${NUMBERS[at]}`, 'column', at)),
  ];
}

/**
 * The parts of a chain that say more than a name: "eight from my hand", "wild as six", "ace up". As slots of
 * their own they would need an intent for every pairing. Sound-alikes are left out for the model's size.
 */
export function steps(): Value<MovePhrase>[] {
  const fromPiles = [...ranks(), WILD].flatMap((card) =>
    sources().map((pile) => ({
      id: `${card.id}_from_${pile.id}`,
      means: { card: card.means, from: pile.means },
      say: `${card.say} from ${pile.say}`,
    })),
  );
  const wilds = ranks().map((rank) => ({
    id: `wild_as_${rank.id}`,
    means: { card: WILD.means, as: rank.means },
    say: `${WILD.say} as [a|an] ${rank.say}`,
  }));
  const sentUp = [...ranks(), ...suited()].map((card) => ({
    id: `${card.id}_up`,
    means: { card: card.means, to: pileName('foundation') },
    say: `${card.say} (up|home)`,
  }));
  return [...fromPiles, ...wilds, ...sentUp];
}
