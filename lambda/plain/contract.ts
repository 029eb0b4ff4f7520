// The small contract: all that a game played from a hand must bring.

import type { Card, Suit } from '../engine/cards.ts';
import type { BotFor, EventOf, GameId, GameTypes, OptionsOf, TableOf, ViewOf } from '../engine/games.ts';
import type { Move } from '../engine/moves.ts';
import type { Reason } from '../engine/reasons.ts';
import type { Witnessed } from '../engine/seats.ts';
import type { Series, SeriesRefusal, SeriesRules, Terms } from '../engine/series.ts';
import type { Game } from '../games/game.ts';
import type { DealQuery, GameChoice } from '../play/command.ts';
import type { ClearQuery } from '../play/contract.ts';
import type { CardName } from '../play/names.ts';
import type { SeatNames } from '../play/seats.ts';
import type { Option } from '../screen/options.ts';
import type { Line } from '../speech/ssml.ts';
import type { Manual, Style } from '../speech/wording.ts';
import type { Middle } from './screen/middle.ts';

export interface Refusal {
  readonly cause: string;
}

/** Why words make no move, where the rules were not asked. */
export type Mismatch =
  | 'out-of-turn'
  | 'only-hand'
  | 'not-on-table'
  | 'no-trumps'
  | 'no-drawing'
  | 'no-bids'
  | 'no-suit-to-name'
  | 'nothing-to-keep'
  | 'not-chosen'
  | 'too-many'
  | 'no-skipping'
  | 'no-ducking'
  | 'one-at-a-time';

export type PlainFact =
  | { readonly kind: 'answer'; readonly query: ClearQuery | Enquiry }
  | { readonly kind: 'hand' | 'in-force' | 'any-cards' }
  /** What the player needs in order to move, less what these events have just told. */
  | { readonly kind: 'cue'; readonly after: readonly Witnessed[] }
  /** `asked` is the answer to "can I?" */
  | { readonly kind: 'moves'; readonly moves: readonly Move[]; readonly asked?: true }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'mismatch'; readonly because: Mismatch }
  | { readonly kind: 'not-held'; readonly name: CardName }
  | { readonly kind: 'chosen'; readonly cards: readonly Card[] }
  | { readonly kind: 'hint' | 'why'; readonly move: Move; readonly reason: Reason }
  | { readonly kind: 'tip'; readonly name: string };

export type PlainDoubt =
  | { readonly about: 'card'; readonly cards: readonly Card[] }
  /** The suit to name with this card, or with none, trumps. */
  | { readonly about: 'suit'; readonly card?: Card }
  | { readonly about: 'bid' | 'skip' };

/** A plain game's entry in `GameTypes`. */
export interface PlainTypes<Table extends Series, View, Event, Refused> {
  table: Table;
  view: View;
  move: Move;
  event: Event;
  refusal: Refused | SeriesRefusal;
  options: Table['options'];
  fact: PlainFact;
  doubt: PlainDoubt;
}

export type PlainId = { [G in GameId]: GameTypes[G]['doubt'] extends PlainDoubt ? G : never }[GameId];

/** A question that the game may answer in its own words. `pile` is the whole pile, and `trick` only its top. */
export interface Enquiry extends Omit<DealQuery, 'topic'> {
  readonly topic: DealQuery['topic'] | 'stock' | 'pile';
}

/** What a family of games, or one game, says and shows of a deal. Scores, hands and turns are worded for all. */
export interface Commentary<View = Series, Event = Witnessed, Refused = Refusal> {
  /** The events of one deal, up to its scoring. From `forcedFrom` on, the player's moves were made unasked. */
  narrate(events: readonly Event[], view: View, style: Style, forcedFrom: number): readonly Line[];
  /** What is unusual about a new deal, if anything. */
  dealt?(view: View): string;
  /** How the deal stands, for any seat at any moment. */
  state(view: View, style: Style): readonly string[];
  /** What the player, whose turn it is, needs in order to choose among these moves, having just heard the events. */
  cue(view: View, moves: readonly Move[], style: Style, after: readonly Event[]): readonly string[];
  /** In place of "Your move?" */
  prompt?(view: View): string | undefined;
  /** Undefined for a refusal that every game words alike. */
  whyNot?(refusal: Refused | SeriesRefusal, view: View, moves: readonly Move[]): string | undefined;
  /** Undefined for a question that every game answers alike. */
  recall(enquiry: Enquiry, view: View, style: Style): readonly string[] | undefined;
  /** The card that is meant when a question names only its rank: "the queen". */
  readonly famous?: Card;
  /** The cards that the player has seen played, and that cannot come back unnoticed. */
  gone(view: View): readonly Card[];
  /** What a seat has in this deal, in a few words for the screen. */
  note(view: View, seat: number): string;
  middle(view: View, names: SeatNames): Middle;
  /** Whether it makes no difference which of two cards is played. */
  alike?(view: View, card: Card, other: Card): boolean;
  /** Which card is "low" and which "high". Left out, aces are high. */
  height?(card: Card): number;
  /** Those of these cards that would not take the trick, where a duck should spend the highest of them. */
  ducking?(view: View, cards: readonly Card[]): readonly Card[] | undefined;
  /** What playing a card does, for a hint that no rule explains. It follows "and". */
  effect(view: View, card: Card, suit?: Suit): string;
  /** Whether the prompt is about the card just drawn. */
  isAsking?(view: View): boolean;
  /** Whether nothing hangs on the cards that are left. */
  isSettled?(view: View): boolean;
}

/** An option of the game's own, with each value's name on a screen and its words. */
export interface OwnRule {
  /** Left out, it has no key on the screen. */
  readonly title?: string;
  readonly values: readonly (readonly [value: boolean | number, label: string, words: string])[];
}

/** What can be chosen before a deal. */
export interface Choices<Options extends Terms = Terms> {
  readonly defaults: Options;
  /** Left out, four. */
  readonly players?: readonly number[];
  /** In place of a key for each number of players. */
  readonly seatings?: Option<GameChoice>['choices'];
  readonly targets?: readonly number[];
  /** The target, where it goes by the number of players. */
  readonly targetEach?: number;
  readonly rules: { readonly [Name in keyof Options]?: OwnRule };
  /** Mends options that cannot go together. */
  settle?(options: Options, choice: GameChoice): Options;
}

export interface PlainManual extends Omit<Manual, 'menu' | 'faults' | 'ruleWords'> {
  /** Said unasked, once each: the first at a deal, and the rest one to a move. */
  readonly firstTips: Readonly<Record<string, string>>;
}

/** A plain game as the shared code knows it. */
export interface Plain<
  Table extends Series = Series,
  View extends Series = Series,
  Event = Witnessed,
  Refused = Refusal,
> {
  readonly id: string;
  readonly name: string;
  readonly rules: SeriesRules<Table, View, Event, Refused>;
  readonly bot: BotFor<View, Move>;
  reasonFor(view: View, move: Move): Reason;
  readonly choices: Choices<Table['options']>;
  readonly commentary: Commentary<View, Event, Refused>;
  readonly manual: PlainManual;
  /** For the welcome screen: a few words, and three cards. */
  readonly tile: { readonly about: string; readonly cards: readonly Card[] };
}

export type PlainGame<G extends PlainId> = Pick<Game<G>, 'id' | 'codec' | 'words' | 'course'> &
  Plain<TableOf<G> & Series<OptionsOf<G>>, ViewOf<G>, EventOf<G>, GameTypes[G]['refusal']>;
