import type { Deadline } from '../engine/deadline.ts';
import type { EventOf, GameId, GameTypes, MoveOf, OptionsOf, TableOf, ViewOf } from '../engine/games.ts';
import type { Seed } from '../engine/random.ts';
import type { Batch, Command, DealQuery, GameChoice, Query } from './command.ts';
import type { CardName, ClearPhrase, It, MovePhrase, Part, PileName, Spot, Unclear } from './names.ts';
import type { Settings } from './settings.ts';

/** What every game must be able to put into words. */
export type CommonFact<G extends GameId> =
  /** `retold` is for "what just happened?", which leaves nothing out. */
  | {
      readonly kind: 'happened';
      readonly events: readonly EventOf<G>[];
      readonly retold?: true;
      /** From this event on, the player's moves were forced and made unasked. */
      readonly forcedFrom?: number;
      /** The player asked for the rest of the deal to be played out unheard. */
      readonly skipped?: true;
    }
  | { readonly kind: 'undone'; readonly events: readonly EventOf<G>[] }
  /** The game's name and kind. */
  | { readonly kind: 'title'; readonly dealt?: true }
  /** Enough of the table to move on. */
  | { readonly kind: 'recap' }
  | { readonly kind: 'browsed'; readonly spot: Spot }
  | { readonly kind: 'held'; readonly spot: Spot }
  | { readonly kind: 'example'; readonly move: MoveOf<G> };

/** Something to say about one game's table. */
export type FactOf<G extends GameId> = CommonFact<G> | GameTypes[G]['fact'];

/** The choices that a phrase left open. */
export type DoubtOf<G extends GameId> = GameTypes[G]['doubt'];

export interface Refused<G extends GameId> {
  readonly refused: readonly FactOf<G>[];
  /** Another kind of command that the words may have meant. */
  readonly offer?: Proposal<G>;
}

/** Why a phrase was not acted on: it cannot be done, one part is in doubt, or it may have meant something else. */
export type Obstacle<G extends GameId> =
  | Refused<G>
  | { readonly part: Part; readonly doubt?: DoubtOf<G> }
  | { readonly perhaps: ClearPhrase; readonly guess: MoveOf<G>; readonly because: readonly FactOf<G>[] };

export type Reading<G extends GameId> = { readonly move: MoveOf<G> } | Obstacle<G>;

/** The moves of one utterance so far. */
export interface Progress<G extends GameId> {
  readonly view: ViewOf<G>;
  readonly moves: readonly MoveOf<G>[];
  readonly events: readonly EventOf<G>[];
}

/** Picks a batch's next move from what has been seen, or null to stop. */
export type Policy<G extends GameId> = (progress: Progress<G>) => MoveOf<G> | null;

/** A yes-or-no question of a game's own. Yes carries out the command. */
export interface Proposal<G extends GameId> {
  readonly doubt: DoubtOf<G>;
  readonly command: Command;
  /** The words can mean nothing else, so there is no need to ask. */
  readonly sure?: boolean;
}

export type Plan<G extends GameId> =
  /** `idle` is said when the policy has no move at all. One that `skips` goes on through the computers' turns. */
  | { readonly policy: Policy<G>; readonly idle: FactOf<G>; readonly skips?: true }
  | { readonly phrase: ClearPhrase }
  | { readonly proposal: Proposal<G> }
  | Refused<G>;

/** How far a move of several cards has got: the cards chosen so far, and perhaps a doubt about the next. */
export interface Gathering<G extends GameId> {
  readonly chosen: readonly CardName[];
  readonly facts: readonly FactOf<G>[];
  readonly unsettled?: { readonly phrase: ClearPhrase; readonly doubt: DoubtOf<G> };
}

export interface GameResult {
  readonly won: boolean;
  readonly score: number;
  readonly tied?: true;
  readonly lowWins?: true;
  /** The game was too short for its score to stand as a record. */
  readonly unranked?: true;
}

export interface Hint<G extends GameId> {
  /** Empty when no move helps. */
  readonly moves: readonly MoveOf<G>[];
  readonly fact: FactOf<G>;
  /** The reason at more length, for "why?". */
  readonly why?: FactOf<G>;
  /** The game's `drawOn` follows the moves. */
  readonly drawsOn?: boolean;
}

/** A solver's help. It looks at hidden cards, and its facts say so. */
export interface Hindsight<G extends GameId> {
  /** The last of these tables that is known to be winnable. */
  lastWinnable(tables: TableOf<G>[], deadline: Deadline): number | null;
  /** `isLost` when the fact names the move that lost the game. */
  review(
    start: TableOf<G>,
    steps: readonly (readonly MoveOf<G>[])[],
    deadline: Deadline,
  ): { readonly fact: FactOf<G>; readonly isLost: boolean };
  /** The moves of a win, or why none can be shown. */
  win(
    table: TableOf<G>,
    deadline: Deadline,
  ): { readonly line: readonly MoveOf<G>[] } | { readonly fact: FactOf<G> };
  /** As many of a win's first moves as can be told at once. */
  lead(table: TableOf<G>, line: readonly MoveOf<G>[]): Hint<G>;
}

export interface Group {
  readonly spots: readonly Spot[];
}

export interface Lesson<G extends GameId> {
  readonly name: string;
  readonly fact: FactOf<G>;
}

type Cleared<T> = T extends Unclear | It ? never : T extends MovePhrase ? ClearPhrase : T;
type Clear<Q> = { readonly [Key in keyof Q]: Key extends 'about' ? Q[Key] : Cleared<Q[Key]> };

/** A query or batch with no part unclear and no "it" left in it. */
export type ClearQuery = Clear<Exclude<Query, DealQuery | { about: 'in-force' }>>;
export type ClearBatch = Clear<Batch>;

/** How a game takes part in the conversation. Undo, saving, questions, browsing, help and settings are written over it once. */
export interface Play<G extends GameId> {
  /** The parts of a choice that are about this game. */
  readonly choiceParts: readonly (keyof GameChoice)[];
  /** The names that it knows in `GameChoice.rules`. */
  readonly ruleNames?: readonly string[];
  /** The name of a fault in the game's manual. */
  faultIn?(choice: GameChoice): string | undefined;
  /** The options that a choice comes to, given the last ones. */
  choose(choice: GameChoice, last: OptionsOf<G> | undefined): OptionsOf<G>;
  optionsOf(table: TableOf<G>): OptionsOf<G>;
  deal(options: OptionsOf<G>, seed: Seed): TableOf<G>;
  /** The number of a deal that can be won, picked by the seed. */
  winnableNumber?(options: OptionsOf<G>, seed: number, deadline: Deadline): number;
  /** The number of the deal that everyone gets on this day. */
  numberOfDay?(day: number): number;
  /** For a way of scoring that has records of its own, in which a score counts though the game is never won. */
  variant?(view: ViewOf<G>): { readonly name: string; readonly score: number } | undefined;
  /** For a game of several rounds. */
  dealNextRound?(table: TableOf<G>, seed: Seed): TableOf<G>;
  /** Null until the whole game has ended. */
  result(view: ViewOf<G>): GameResult | null;
  /** An undo shows hidden cards or the computers' answers, so the records mark the game as helped. */
  readonly undoHelps?: true;

  name(move: MoveOf<G>): ClearPhrase;
  interpret(view: ViewOf<G>, phrase: ClearPhrase): Reading<G>;
  /** Adds to the cards chosen for a move of several. Undefined when no such move is due. */
  gather?(
    view: ViewOf<G>,
    chosen: readonly CardName[],
    phrases: readonly ClearPhrase[],
  ): Gathering<G> | { readonly move: MoveOf<G> } | Refused<G> | undefined;
  /** The card that a phrase would pick up. */
  pick(view: ViewOf<G>, phrase: ClearPhrase): { readonly spot: Spot } | Obstacle<G>;
  /** The phrase with an answer put into it, or null when the name is no answer but a new command. */
  refine(view: ViewOf<G>, phrase: MovePhrase, part: Part, name: CardName | PileName): MovePhrase | null;
  /** What a question offered, in the order spoken. */
  choices(doubt: DoubtOf<G>): readonly (CardName | PileName)[];
  /** What a pile's name means when it is said alone, or the pile is tapped. */
  commandFor(pile: PileName, how: 'said' | 'tapped'): Command;
  /** Whether a card could ever be put down on such a pile. */
  takesCards(pile: PileName): boolean;
  /** Whether a tapped card that has no place stays in the fingers, since a second tap may still give it one. */
  holdsRefused?(spot: Spot): boolean;
  plan(view: ViewOf<G>, batch: ClearBatch, confirmed: boolean): Plan<G>;
  /** The view without the cards that these events showed; the same object if they showed none. */
  veil?(view: ViewOf<G>, events: readonly EventOf<G>[]): ViewOf<G>;

  /** The moves that follow by themselves: safe cards, the finish. */
  followUp?(table: TableOf<G>, events: readonly EventOf<G>[], settings: Settings): MoveOf<G>[];
  /** The move that leaves the player no choice. */
  forced?(view: ViewOf<G>): MoveOf<G> | undefined;
  /** What is said of a new deal before and after these opening moves of the others, in place of a recap. */
  opening?(events: readonly EventOf<G>[]): readonly [before: FactOf<G>, after: FactOf<G>];
  /** The events of the computer's turns, or of one seat's. */
  opponentsPart?(events: readonly EventOf<G>[], seat?: number): readonly EventOf<G>[];
  /** What is worth adding once these events have been told. */
  remarks?(view: ViewOf<G>, events: readonly EventOf<G>[]): FactOf<G>[];
  /** The moves that are sure to win from here, with no choice left to make. */
  finish?(view: ViewOf<G>): MoveOf<G>[] | null;
  /** What the table invites the game to offer. */
  propose?(view: ViewOf<G>): Proposal<G> | null;

  answer(view: ViewOf<G>, query: ClearQuery): readonly FactOf<G>[];
  /** Left out of a game that has no tricks or shared pile, which reads its table instead. */
  recall?(view: ViewOf<G>, query: DealQuery): readonly FactOf<G>[];
  /** The options being played by, where the game's title does not say them all. */
  readonly inForce?: FactOf<G>;
  /** What "it" means once this has been said. */
  mentions(fact: FactOf<G>, view: ViewOf<G>): ClearPhrase | undefined;
  /** The moves that a fact lists, in the order spoken. */
  listed(fact: FactOf<G>, view: ViewOf<G>): ClearPhrase[];
  groups(view: ViewOf<G>): readonly Group[];
  /** The group, and the place in it, that a pile's name points to. */
  locate(pile: PileName, view: ViewOf<G>): { readonly group: number; readonly index?: number } | null;

  hint(view: ViewOf<G>, deadline: Deadline): Hint<G>;
  /** Whether a move can do no harm, whatever the hint is. */
  isSafe?(view: ViewOf<G>, move: MoveOf<G>): boolean;
  /** Whether the table itself has put a question, as of a card just drawn. Nothing should come between the two. */
  isAsking?(view: ViewOf<G>): boolean;
  /** How a phrase that may fit several moves stands to the hint. Undefined when it is no move that can be made. */
  judge?(view: ViewOf<G>, phrase: ClearPhrase, hinted: MoveOf<G>): 'yes' | 'either' | 'no' | undefined;
  /** Draws until something useful shows. */
  drawOn?(deadline: Deadline): Policy<G>;
  /** A plain move that is legal now, to show how moves are said. */
  example(view: ViewOf<G>): MoveOf<G> | undefined;
  /** The tips that would be useful now, the most useful first. No events means a new deal. */
  lessons?(view: ViewOf<G>, events: readonly EventOf<G>[]): Lesson<G>[];
  readonly lessonNames?: readonly string[];

  /** "Can I still win?" It may look at hidden cards. */
  chances(table: TableOf<G>, deadline: Deadline): FactOf<G>;
  readonly hindsight?: Hindsight<G>;
}
