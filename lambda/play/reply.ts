import type { GameId, MoveOf, ViewOf } from '../engine/games.ts';
import type { Command, GameChoice, HelpTopic, OpenBatch, Term } from './command.ts';
import type { DoubtOf, FactOf } from './contract.ts';
import type { FriendsFact, FriendsQuestion } from './friends/facts.ts';
import type { Part } from './names.ts';
import type { Notice } from './notices.ts';
import type { Feat, Records, Unopened } from './player.ts';
import type { SeatNames } from './seats.ts';
import type { Settings } from './settings.ts';

export type { Notice };

export type Book = 'rules' | 'tips';

export interface Page {
  readonly game: GameId;
  readonly book: Book;
  readonly index: number;
}

/** One game's table as the player knows it. */
export interface Sight<G extends GameId = GameId> {
  readonly game: G;
  readonly view: ViewOf<G>;
}

export interface Told<G extends GameId = GameId> extends Sight<G> {
  readonly kind: 'told';
  readonly fact: FactOf<G>;
  /** Where the seats are not called as in the rest of the reply. */
  readonly names?: SeatNames;
  /** One of many turns that were missed. */
  readonly brief?: boolean;
}

export type LessonFact<G extends GameId = GameId> = { readonly kind: 'lesson' } & (
  | { readonly about: 'offer' | 'none' }
  | { readonly about: 'opening' | 'under-way' | 'closing'; readonly game: G }
  /** With no `idea`, the move is only a suggestion. */
  | ({ readonly about: 'idea'; readonly idea?: string; readonly move: MoveOf<G> } & Sight<G>)
);

export type Fact =
  | Told
  | { readonly kind: 'notice'; readonly notice: Notice }
  /** What follows is a refusal. */
  | { readonly kind: 'refusal' }
  | FriendsFact
  | { readonly kind: 'menu'; readonly game: GameId | null }
  | LessonFact
  /** Records that a win has broken, or word that this game is now counted `apart`. */
  | ({ readonly kind: 'record' } & ({ readonly broken: readonly Feat[] } | { readonly apart: true }))
  | { readonly kind: 'went-back'; readonly steps: number; readonly winnable?: true }
  | { readonly kind: 'choice-fault'; readonly game: GameId; readonly fault: string }
  | { readonly kind: 'unreadable'; readonly game: GameId; readonly cause: Unopened }
  | { readonly kind: 'effort'; readonly moves: number; readonly seconds: number }
  | { readonly kind: 'page'; readonly page: Page }
  | { readonly kind: 'help'; readonly game: GameId | null; readonly topic?: HelpTopic }
  | { readonly kind: 'definition'; readonly game: GameId | null; readonly term: Term }
  | { readonly kind: 'records'; readonly game: GameId; readonly records: Records }
  /** How many days running the day's deal has been won. */
  | { readonly kind: 'days'; readonly days: number }
  | { readonly kind: 'deal'; readonly number?: number; readonly today: boolean }
  | { readonly kind: 'settings'; readonly names: readonly (keyof Settings)[] }
  | { readonly kind: 'at-limit'; readonly setting: 'rate' | 'detail' | 'level'; readonly step: 1 | -1 };

export function notice(name: Notice): Fact {
  return { kind: 'notice', notice: name };
}

export type Offer =
  | { readonly about: 'batch'; readonly batch: OpenBatch }
  | { readonly about: 'abandon'; readonly game: GameId; readonly choice: GameChoice }
  | {
      readonly about:
        | 'set-aside'
        | 'old-game'
        | 'take-me-back'
        | 'replay'
        | 'next-round'
        | 'new-game'
        | 'hint'
        | 'earlier-hint'
        | 'undo';
    };

/** A question that waits until it is answered, or a command replaces it. The player's own questions leave it open. */
export type Question<G extends GameId = GameId> =
  | { readonly kind: 'which-game' }
  | FriendsQuestion
  /** Which game to teach; or with a game, whether to play it now. */
  | { readonly kind: 'lesson'; readonly game?: GameId }
  /** Undo, replay or a new game? */
  | { readonly kind: 'way-out' }
  | { readonly kind: 'read-on'; readonly page: Page }
  /** Yes carries out the command. */
  | { readonly kind: 'offer'; readonly offer: Offer; readonly command: Command }
  | {
      readonly kind: 'proposal';
      readonly doubt: DoubtOf<G>;
      readonly command: Command;
      readonly sure?: boolean;
    }
  | ({ readonly kind: 'perhaps'; readonly move: MoveOf<G>; readonly command: Command } & InChain<G>)
  /** The answer goes into this part of the command; of a chain, into the phrase at `index`. */
  | ({
      readonly kind: 'part';
      readonly part: Part | 'pile';
      readonly doubt?: DoubtOf<G>;
      readonly command: Command;
      readonly index: number;
    } & InChain<G>);

interface InChain<G extends GameId> {
  /** The earlier moves of a chain, not yet made. The question is about the table as they would leave it. */
  readonly after?: readonly MoveOf<G>[];
}

/** `turn` opens a turn or a sitting, `next` follows within one, and `place` waits for a held card's place. */
export type Prompt<G extends GameId = GameId> = Question<G> | { readonly kind: 'turn' | 'next' | 'place' };

/** What to say, as data. */
export interface Reply {
  readonly facts: readonly Fact[];
  /** Null when the session ends. */
  readonly prompt: Prompt | null;
  /** The table that the prompt is about. */
  readonly sight: Sight | null;
  /**
   * `again`: say the last reply over, if it is still at hand, instead of the facts.
   * `explained`: ask the question at length. `patient`: wait before the prompt, and `waiting`: for less long.
   * `silent`: nothing is said, and the screen stays as it is.
   */
  readonly manner?: 'again' | 'explained' | 'patient' | 'waiting' | 'silent';
  readonly names?: SeatNames;
}
