import { KING, SUITS } from '../../../engine/cards.ts';
import { HIGHEST } from '../../../games/cat-and-mouse/rules/cards.ts';
import type { CardName, PileKind, PileName } from '../../../play/names.ts';
import type { Pattern } from '../pattern.ts';
import { firstTwo, rankWords, SUIT_WORDS } from './cards.ts';
import { heardNumber, ordinal, plainNumber, upTo } from './numbers.ts';
import type { Value } from './value.ts';

/** "Stock nine", "hand six". */
export interface CardInPile {
  readonly kind: 'card-in-pile';
  readonly card: CardName;
  readonly pile: PileName;
}

/** "Discard", as it is heard. */
export const DISCARD: Pattern = '(discard|this card)';

const LAST_NUMBER = 9;

/** What goes with a number, and the highest number listed: past the table's own, so that play can say why not. */
const NUMBERED: readonly { pile: PileKind; words: Pattern; plain: Pattern; last: number }[] = [
  {
    pile: 'build',
    words:
      '(build|bill|built|billed|build pile|building pile|bill pile|building|center pile|centre pile|middle pile|(center|centre) [stack])',
    plain: '(build|build pile|building pile)',
    last: 6,
  },
  {
    pile: 'discard',
    words: `(${DISCARD} pile|discard stack|discards|side pile|side stack)`,
    plain: '(discard pile)',
    last: 6,
  },
  {
    pile: 'column',
    words: '(column|collum|colum|col|calm|call them|row|tableau|line)',
    plain: '(column|row)',
    last: LAST_NUMBER,
  },
  { pile: 'foundation', words: '(foundation|foundation pile)', plain: '(foundation)', last: 4 },
  { pile: 'any', words: '(pile|stack|slot|spot)', plain: '(pile|stack)', last: LAST_NUMBER },
];

/** What an ordinal needs after it, beyond the words that go with a number. */
const SHORT: Partial<Record<PileKind, Pattern>> = { discard: 'discard [slot|spot]' };

const WHOLE: Readonly<Record<PileKind, Pattern>> = {
  stock:
    '(stock|stalk|stoke|sock) [pile|card]|(stuck|goal|payoff|pay off) (pile|card)|stockpile [card]|stock pile card|stocks|stock cards|top stock card|stock top|reserve [pile|card]|next stock card',
  deck: 'deck|draw pile|drawing pile|draw deck|draw stack|talon|pack',
  hand: 'hand|hands|hand cards|hand card',
  build:
    '(build|bill|built|building|center|centre|middle) [pile|piles]|builds|bills|(shared|common|main|playing) (pile|piles)|build stacks|(four|4) (builds|build piles|building piles)',
  discard: `discard pile|${DISCARD} piles|this card pile|discards|this cards|discard stacks|side pile|side piles|side stack|side stacks|throwaway pile|discard tops|(four|4) (discards|discard piles)|top discard`,
  waste:
    '(waste|waist|wastepile) [pile|card]|(drawn|turned|flipped|upturned|turned up|turned over) card|drawn cards|card i [just] (drew|turned|flipped|turned over)|one i [just] (drew|turned over)|top waste card|waste pile card|one i [just] flipped|current card|face up pile|waste cards|GB,AU:rubbish pile',
  foundation:
    'foundation [pile|piles|row|stack]|foundations|found nation|(four|4) foundations|(ace|aces|suit|home|top) (pile|piles|stack|stacks)|aces',
  column:
    'column|columns|collum|collums|tableau|tableau piles|rows|seven columns|7 columns|seven piles|another column',
  any: 'pile|best pile|whichever pile|piles|stack|stacks',
};

const EMPTY: Partial<Record<PileKind, Pattern>> = {
  column: '(empty|open|free|blank|vacant|spare|new) (column|columns|collum|row|rows)',
  build: '(new|empty|open|fresh|free) (build|build pile|builds|build piles|building pile|bill)',
  discard:
    '(empty|new|open|fresh|free) (discard|discard pile|discard piles|discard slot|discard spot|discards)',
  any: '(empty|open|free|blank|vacant|new|fresh|spare) (pile|piles|spot|spots|space|spaces|slot|slots|stack|place|one)|space|spaces|gap|gaps|empty|blank|hole',
};

function pile(say: Pattern, name: Omit<PileName, 'kind'>): Value<PileName> {
  const id = [name.empty && 'empty', name.nth ? 'nth' : name.pile, name.number, name.suit]
    .filter(Boolean)
    .join('_');
  return { id, means: { kind: 'pile', ...name }, say };
}

/** Every name of a pile that cannot be taken for a card or for a verb. */
export function piles(): Value<PileName>[] {
  const kinds = Object.keys(WHOLE) as PileKind[];
  return [
    ...kinds.map((kind) => pile(WHOLE[kind], { pile: kind })),
    ...kinds.flatMap((kind) => (EMPTY[kind] ? [pile(EMPTY[kind], { pile: kind, empty: true })] : [])),
    ...NUMBERED.flatMap(({ pile: kind, words, plain, last }) =>
      upTo(last).map((number) => {
        const heard = heardNumber(number);
        const short = SHORT[kind];
        const alone = short ? `|${ordinal(number)} ${short}` : '';
        const say = `${words} ${heard}|${plain} number ${heard}|${ordinal(number)} (${words}|${plain})|number ${plainNumber(number)} ${plain}${alone}`;
        return pile(say, { pile: kind, number });
      }),
    ),
    ...upTo(LAST_NUMBER).map((number) =>
      pile(`${ordinal(number)} [one]`, { pile: 'any', number, nth: true }),
    ),
    pile('(last|rightmost|far right) column', { pile: 'column', number: 7 }),
    pile('(leftmost|far left) column', { pile: 'column', number: 1 }),
    pile('last (build|build pile)', { pile: 'build', number: 4 }),
    pile('last discard pile', { pile: 'discard', number: 4 }),
    ...SUITS.map((suit) => {
      const words = firstTwo(SUIT_WORDS[suit]);
      return pile(`${words} (foundation|pile|foundation pile|stack)|foundation of ${words}`, {
        pile: 'foundation',
        suit,
      });
    }),
  ];
}

/** "The pile showing six", "the build that needs a seven". */
export function pilesByTop(): Value<PileName>[] {
  const showing = (kind: PileKind, rank: number, say: Pattern): Value<PileName> => ({
    id: `${kind}_showing_${rank}`,
    means: { kind: 'pile', pile: kind, showing: { kind: 'card', rank } },
    say,
  });
  const needing = (rank: number): Pattern =>
    `((build|pile|one) that needs|build needing) [${rank === 8 || rank === 11 ? 'an' : 'a'}] ${plainNumber(rank)}`;
  const topped = (rank: number): Pattern => `(showing|that shows) ${plainNumber(rank)}`;
  return [
    pile(needing(1), { pile: 'build', empty: true }),
    ...upTo(HIGHEST - 1).map((rank) => showing('build', rank, `${needing(rank + 1)}|build ${topped(rank)}`)),
    ...upTo(HIGHEST).map((rank) => showing('any', rank, `pile ${topped(rank)}`)),
  ];
}

const LAST_DISCARD_NUMBER = 6;

/** "Discard" and "discard two": piles inside a phrase, but at its start they may be a verb and its card. */
export function verbLikePiles(): Value<PileName>[] {
  return [
    pile('discard', { pile: 'discard' }),
    ...upTo(LAST_DISCARD_NUMBER).map((number) =>
      pile(`${DISCARD} ${heardNumber(number)}|discard number ${heardNumber(number)}`, {
        pile: 'discard',
        number,
      }),
    ),
  ];
}

/** "Two" where only a pile can be meant. */
export function bareNumbers(): Value<PileName>[] {
  return upTo(LAST_NUMBER).map((number) => pile(`[number] ${heardNumber(number)}`, { pile: 'any', number }));
}

export function cardsInPiles(): Value<CardInPile>[] {
  const sources = { stock: '(stock|stalk|stock card)', hand: 'hand', waste: 'waste' } as const;
  return (['stock', 'hand', 'waste'] as const).flatMap((source) =>
    [...upTo(KING), 'wild' as const].map((rank) => ({
      id: `${source}_card_${rank}`,
      means: {
        kind: 'card-in-pile' as const,
        card: { kind: 'card' as const, rank },
        pile: { kind: 'pile' as const, pile: source },
      },
      // "Stock to" is nearly always the start of "stock to build one".
      say: `${sources[source]} ${rank === 2 ? plainNumber(rank) : rankWords(rank)}`,
    })),
  );
}
