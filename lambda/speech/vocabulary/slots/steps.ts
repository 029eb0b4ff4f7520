import { KING, SUITS } from '../../../engine/cards.ts';
import { HIGHEST } from '../../../games/cat-and-mouse/rules/cards.ts';
import { PILES } from '../../../games/cat-and-mouse/rules/table.ts';
import { COLUMNS } from '../../../games/klondike/rules/table.ts';
import { rankWord } from '../../../games/klondike/speech/cards.ts';
import type { Sequel } from '../../../play/command.ts';
import { type CardName, type MovePhrase, type PileName, pileName } from '../../../play/names.ts';
import { number } from '../../words.ts';
import type { Pattern } from '../pattern.ts';
import { cards, firstTwo, SUIT_WORDS } from './cards.ts';
import { upTo } from './numbers.ts';
import { cardsInPiles, piles } from './piles.ts';
import { type Value, valuesOf } from './value.ts';

const WILD: Value<CardName> = { id: 'wild', means: { kind: 'card', rank: 'wild' }, say: '(wild|wild card)' };

function ranks(): Value<CardName>[] {
  return upTo(KING).map((rank) => ({
    id: `${rank}`,
    means: { kind: 'card', rank },
    say:
      rank <= HIGHEST && rankWord(rank) !== number(rank)
        ? `(${number(rank)}|${rankWord(rank)})`
        : rankWord(rank),
  }));
}

function suited(): Value<CardName>[] {
  return upTo(KING).flatMap((rank) =>
    SUITS.map((suit) => ({
      id: `${rank}_${suit}`,
      means: { kind: 'card', rank, suit },
      say: `${rankWord(rank)} of ${firstTwo(SUIT_WORDS[suit])}`,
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
    source('[my] (discards|discard pile)', 'discard'),
    ...PILES.map((at) => source(`discard [pile] ${number(at + 1)}`, 'discard', at)),
    ...COLUMNS.map((at) => source(`(column|row) ${number(at + 1)}`, 'column', at)),
  ];
}

/** The moves that one value stands for. */
type Moves = Value<readonly MovePhrase[]>;

function numberRuns(shortest: number): number[][] {
  return upTo(HIGHEST).flatMap((first) =>
    upTo(HIGHEST)
      .filter((last) => last - first + 1 >= shortest)
      .map((last) => upTo(last).slice(first - 1)),
  );
}

function run(numbers: readonly number[], say: Pattern): Moves {
  const means = numbers.map((rank): MovePhrase => ({ card: { kind: 'card', rank } }));
  return { id: `run_${numbers[0]}_${numbers.at(-1)}`, means, say };
}

/** "Five six seven eight". They must count up: "seven two eight" was "seven to eight". */
export function countedRuns(): Moves[] {
  return numberRuns(3).map((numbers) =>
    run(numbers, `${numbers.map(number).join(' ')}|${numbers.join(' ')}`),
  );
}

export function spannedRuns(): Moves[] {
  return numberRuns(2).map((numbers) => {
    const [first, last] = [numbers[0], numbers[numbers.length - 1]];
    return run(numbers, `${number(first)} through ${number(last)}|${first} through ${last}`);
  });
}

function fromPiles(): Moves[] {
  return [...ranks(), WILD].flatMap((card) =>
    sources().map((pile) => ({
      id: `${card.id}_from_${pile.id}`,
      means: [{ card: card.means, from: pile.means }],
      say: `${card.say} from ${pile.say}`,
    })),
  );
}

function wilds(): Moves[] {
  return ranks().map((rank) => ({
    id: `wild_as_${rank.id}`,
    means: [{ card: WILD.means, as: rank.means }],
    say: `(${WILD.say}|joker) (as [a|an]|for [a|the]) ${rank.say}`,
  }));
}

function sentUp(words: Pattern): Moves[] {
  return [...ranks(), ...suited()].map((card) => ({
    id: `${card.id}_up`,
    means: [{ card: card.means, to: pileName('foundation') }],
    say: `${card.say} ${words}`,
  }));
}

/**
 * The parts of a chain that say more than a name: "eight from my hand", "wild as six", "ace up", "five through
 * nine". As slots of their own they would need an intent for every pairing. Sound-alikes are left out for the
 * model's size.
 */
export function steps(): Moves[] {
  return [...fromPiles(), ...wilds(), ...sentUp('(up|home)'), ...spannedRuns(), ...countedRuns()];
}

/** "Seven on build two", "discard the nine on pile two". */
function placedSteps(): Moves[] {
  const numbers = [...ranks().slice(0, HIGHEST), WILD];
  const subjects: Moves[] = [
    ...numbers.map(({ id, means, say }) => ({ id, means: [{ card: means }], say })),
    { id: 'stock', means: [{ from: pileName('stock') }], say: 'stock [card]' },
  ];
  const onBuilds = subjects.flatMap(({ id, means, say }) =>
    PILES.map((at) => ({
      id: `${id}_on_build${at + 1}`,
      means: [{ ...means[0], to: pileName('build', at) }],
      say: `${say} (on|to) build ${number(at + 1)}`,
    })),
  );
  const discards = numbers.flatMap(({ id, means: card, say }) => {
    // "Discard two" with no article may as well be the pile.
    const article = Number(card.rank) <= PILES.length ? '(the|my|a)' : '[the|my|a]';
    return [undefined, ...PILES].map((at) => ({
      id: `discard_${id}_${at === undefined ? 'any' : at + 1}`,
      means: [{ card, to: pileName('discard', at) }],
      say:
        at === undefined
          ? `discard ${article} ${say}|(dump|toss) the ${say}`
          : `discard the ${say} on [discard] pile ${number(at + 1)}`,
    }));
  });
  return [...onBuilds, ...discards];
}

/** Any part of a chain of three or four, its place included. Slots for the places would need an intent for every mix. */
export function links(): Moves[] {
  const named = [...cards().filter(({ means }) => means.rank && !means.suit), ...suited()].map(
    ({ id, means, say }) => ({
      id,
      means: [{ card: means }],
      say,
    }),
  );
  const tops = piles()
    .filter(({ means }) => ['stock', 'waste', 'discard'].includes(means.pile) && !means.empty)
    .map(({ id, means, say }) => ({ id, means: [{ from: means }], say }));
  const inPiles = cardsInPiles().map(({ id, means, say }) => ({
    id,
    means: [{ card: means.card, from: means.pile }],
    say,
  }));
  const shorter = steps().filter(({ means: [{ from }] }) => from?.kind !== 'pile' || from.pile !== 'column');
  return [...named, ...tops, ...inPiles, ...shorter, ...sentUp('to the foundation'), ...placedSteps()];
}

export function sequels(): Value<Sequel>[] {
  return valuesOf({
    'keep-going':
      'keep going|keep playing|carry on|continue|keep on going|(go on|carry on|continue) from there|whatever follows|play as many as you can',
    draw: 'draw [a card|again|another|another card]|(flip|turn) [a|the next] card|(flip|turn|deal me) another [card]',
    'draw-until': '(draw|keep drawing) (until|till) (i can play|i can go|something fits)|keep drawing',
  });
}
