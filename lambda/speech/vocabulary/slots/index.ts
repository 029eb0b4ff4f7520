import { aces, cards, misheardReds, plainRanks, pluralCards, pronouns, wildsAs } from './cards.ts';
import {
  borrowedGameNames,
  chapters,
  drawOptions,
  gameOptions,
  games,
  helpTopics,
  levels,
  opponents,
  options,
  terms,
} from './choices.ts';
import { counts, targets, times } from './numbers.ts';
import { bareNumbers, cardsInPiles, piles, pilesByTop, verbLikePiles } from './piles.ts';
import { countedRuns, links, sequels, spannedRuns, steps } from './steps.ts';
import type { Value } from './value.ts';

/**
 * Each type's values, made only when they are needed. Values that share an id are one value. The `OPENING`
 * types start a phrase, and so leave out the words that there would be a verb.
 */
const TYPES = {
  CARD: () => [...cards(), ...pluralCards(), ...aces(), ...pronouns()],
  RANK: plainRanks,
  PILE: () => [...piles(), ...verbLikePiles(), ...bareNumbers()],
  CARD_OR_PILE: () => [
    ...cards(),
    ...piles(),
    ...verbLikePiles(),
    ...pilesByTop(),
    ...cardsInPiles(),
    ...wildsAs(),
    ...misheardReds(),
    ...pluralCards(),
    ...pronouns(),
  ],
  OPENING_CARD_OR_PILE: () => [...cards(), ...piles(), ...pilesByTop(), ...cardsInPiles(), ...wildsAs()],
  STEP: steps,
  LINK: links,
  COUNTED_RUN: countedRuns,
  SPANNED_RUN: spannedRuns,
  SEQUEL: sequels,
  TERM: terms,
  OPTION: () => [...gameOptions([...games(), ...borrowedGameNames()]), ...options(), ...drawOptions()],
  OPENING_OPTION: () => [...gameOptions(games()), ...options()],
  GAME: () => [...games(), ...borrowedGameNames()],
  LEVEL: levels,
  OPPONENT: opponents,
  CHAPTER: chapters,
  HELP_TOPIC: helpTopics,
  COUNT: counts,
  TIMES: times,
  TARGET: targets,
} as const;

export type TypeName = keyof typeof TYPES;

/** Alexa gives a slot's name one type in every intent. */
export const SLOTS = {
  card: 'CARD',
  lastCard: 'CARD',
  wildAs: 'CARD',
  rank: 'RANK',
  secondRank: 'RANK',
  pile: 'PILE',
  source: 'PILE',
  thing: 'CARD_OR_PILE',
  place: 'CARD_OR_PILE',
  secondPlace: 'CARD_OR_PILE',
  first: 'OPENING_CARD_OR_PILE',
  second: 'OPENING_CARD_OR_PILE',
  third: 'OPENING_CARD_OR_PILE',
  step: 'STEP',
  secondStep: 'STEP',
  link: 'LINK',
  secondLink: 'LINK',
  thirdLink: 'LINK',
  fourthLink: 'LINK',
  counted: 'COUNTED_RUN',
  span: 'SPANNED_RUN',
  sequel: 'SEQUEL',
  term: 'TERM',
  option: 'OPTION',
  secondOption: 'OPTION',
  thirdOption: 'OPTION',
  fourthOption: 'OPTION',
  choice: 'OPENING_OPTION',
  game: 'GAME',
  level: 'LEVEL',
  opponent: 'OPPONENT',
  chapter: 'CHAPTER',
  topic: 'HELP_TOPIC',
  count: 'COUNT',
  times: 'TIMES',
  target: 'TARGET',
} as const satisfies Record<string, TypeName>;

export type SlotName = keyof typeof SLOTS;
export type MeaningOf<Name extends SlotName> = ReturnType<
  (typeof TYPES)[(typeof SLOTS)[Name]]
>[number]['means'];

const made: Partial<Record<TypeName, readonly Value<unknown>[]>> = {};

export function valuesOfType(type: TypeName): readonly Value<unknown>[] {
  made[type] ??= TYPES[type]();
  return made[type];
}
