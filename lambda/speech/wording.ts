import type { GameId, MoveOf, ViewOf } from '../engine/games.ts';
import type { Command, GameChoice, HelpTopic, Term } from '../play/command.ts';
import type { DoubtOf, FactOf } from '../play/contract.ts';
import { SEAT_NAMES, type SeatNames } from '../play/seats.ts';
import type { Settings } from '../play/settings.ts';
import type { Line } from './ssml.ts';

export interface ChapterText {
  /** Completes "Next chapter: ...". */
  readonly title: string;
  text(style: Style): string;
}

/** One game's words. */
export interface Wording<G extends GameId> {
  tell(fact: FactOf<G>, view: ViewOf<G>, style: Style): readonly Line[];
  /** Ends in a question. `explained` gives all that is needed to choose. */
  ask(doubt: DoubtOf<G>, view: ViewOf<G>, explained: boolean, style: Style): readonly Line[];
  /** A move in words that would make it. */
  phrase(move: MoveOf<G>, view: ViewOf<G>): string;
  /** What is asked in place of "Your move?", when the move that is due is of a special kind. */
  prompt?(view: ViewOf<G>): string | undefined;
  /** The cards that matter now, for a player who has gone quiet. */
  reminder(view: ViewOf<G>, style: Style): readonly Line[];
  /** A score in the records that the game keeps apart. */
  variantScore?(score: number): string;
}

type ExampleRow = readonly [say: string, does: string, kind: Command['kind'], spoken?: 'spoken'];

/** What one game says about itself. */
export interface Manual {
  /** One sentence, for a player who is choosing a game. */
  about(style: Style): string;
  /** What can be chosen before a deal. */
  readonly menu: string;
  /** The words for each fault that `Play.faultIn` may find in a choice. */
  readonly faults?: Readonly<Record<string, string>>;
  /** The game's own options, said back. */
  ruleWords?(rules: NonNullable<GameChoice['rules']>): readonly string[];
  /** Chapters in reading order. */
  readonly rules: Readonly<Record<string, ChapterText>>;
  readonly tips: Readonly<Record<string, ChapterText>>;
  readonly terms: Readonly<Partial<Record<Term, string>>>;
  readonly examples: Readonly<Partial<Record<HelpTopic, readonly ExampleRow[]>>>;
}

/** How one listener likes to be spoken to. */
export interface Style {
  readonly brief: boolean;
  readonly full: boolean;
  readonly expert: boolean;
  readonly names: SeatNames;
  /** The local word for the undealt cards. */
  readonly deck: string;
  /** The local word for a card game played alone. */
  readonly solitaire: string;
}

const COMMONWEALTH = ['en-GB', 'en-AU', 'en-IN'];

/** Any locale without words of its own gets American English. */
export function styleFor(
  { detail, expert }: Settings,
  locale: string | undefined,
  names = SEAT_NAMES,
): Style {
  const commonwealth = COMMONWEALTH.includes(locale ?? '');
  return {
    brief: expert || detail === 'brief',
    full: !expert && detail === 'full',
    expert,
    names,
    deck: commonwealth ? 'pack' : 'deck',
    solitaire: commonwealth ? 'patience' : 'solitaire',
  };
}
