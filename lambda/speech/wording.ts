import type { GameId, MoveOf, ViewOf } from '../engine/games.ts';
import type { ChapterOf } from '../play/books.ts';
import type { DoubtOf, FactOf } from '../play/game.ts';
import type { Line } from './ssml.ts';
import type { Style } from './style.ts';

export interface ChapterText {
  /** Completes "Next chapter: ...". */
  readonly title: string;
  text(style: Style): string;
}

/** One game's words. */
export interface Wording<G extends GameId> {
  tell(fact: FactOf<G>, view: ViewOf<G>, style: Style): readonly Line[];
  /** Ends in a question. `explained` gives all that is needed to choose. */
  ask(doubt: DoubtOf<G>, view: ViewOf<G>, explained: boolean): readonly Line[];
  /** A move in words that would make it. */
  phrase(move: MoveOf<G>, view: ViewOf<G>): string;
  /** The cards that matter now, for a player who has gone quiet. */
  reminder(view: ViewOf<G>, style: Style): readonly Line[];
  readonly chapters: Readonly<Record<ChapterOf<G>, ChapterText>>;
}
