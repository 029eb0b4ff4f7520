import type { GameId } from '../engine/games.ts';
import type { GameChoice, Length } from './choice.ts';
import type { FriendsCommand } from './friends/command.ts';
import type { CardName, It, MovePhrase, PileName, Spot, Unclear } from './names.ts';
import type { Settings } from './settings.ts';

export type { GameChoice, Length };

export type Topic =
  | 'table'
  /** "My cards". */
  | 'mine'
  /** The top card of every column. */
  | 'tops'
  | 'face-down'
  | 'score'
  /** "Which game is this?", "whose turn is it?", "who am I playing?" */
  | 'game'
  /** "What's coming up?": the cards that drawing will bring to the top. */
  | 'coming'
  /** "What can I play?" */
  | 'moves';

/** What only a game of tricks, bids or a shared pile can be asked. */
export type DealTopic =
  /** The cards on the table now: the trick so far, or the top of the pile and the suit to follow. */
  | 'trick'
  /** The last whole trick, or the last capture. */
  | 'last-trick'
  /** The tricks, points or cards that have been taken in this deal. */
  | 'taken'
  /** How many cards each hand holds. */
  | 'counts'
  | 'turn'
  /** Trumps and the bid, or the auction so far. */
  | 'contract'
  /** Whether hearts, or trumps, may be led yet. */
  | 'broken'
  /** Which way the cards go, and what was passed and received. */
  | 'passed'
  /** The cards that have been played. */
  | 'gone'
  /** The cards that the player has not seen. */
  | 'out'
  /** Who has shown that they lack a suit. */
  | 'voids'
  /** What a hand holds and counts: the player's, or once the deal is over, anyone's. */
  | 'worth'
  /** What the deal's points are made of. */
  | 'reckoning'
  | 'partner';

/** `card` narrows it ("which spades have gone?"), and so does `seat` ("how many tricks has Fox?"); 0 is the player. */
export interface DealQuery {
  readonly about: 'deal';
  readonly topic: DealTopic;
  readonly card?: CardName;
  readonly seat?: number;
  /** The one part of the topic that was asked for. */
  readonly part?: 'dealer' | 'trumps' | 'moon';
}

/** A question about the table. */
export type Query =
  | DealQuery
  /** "Which rules are we playing?" */
  | { readonly about: 'in-force' }
  | { readonly about: Topic }
  /** With no number, every pile of the kind. `count` is "how many"; `cards` is "card by card". */
  | { readonly about: 'pile'; readonly pile: PileName | Unclear; readonly detail?: 'count' | 'cards' }
  /** Seat 1 is Mouse, 2 is Fox, 3 is Badger. With no seat, every opponent. */
  | {
      readonly about: 'opponent';
      readonly seat?: number;
      readonly pile?: PileName;
      readonly detail?: 'cards';
    }
  /** "Where is the red nine?", "do I have a seven?" */
  | { readonly about: 'where'; readonly card: CardName | It | Unclear }
  /** "What's under the eight of spades?", "what's under Mouse's nine?" */
  | { readonly about: 'under'; readonly card: CardName | It | Unclear; readonly seat?: number }
  /** "What goes on the black ten?", "what does build two need?" */
  | { readonly about: 'goes-on'; readonly target: CardName | PileName | It | Unclear }
  /** "Can I play the seven?", "where can my stock go?" It never makes the move. `advice` is "should I". */
  | { readonly about: 'fits'; readonly phrase: MovePhrase; readonly advice?: true };

export const HELP_TOPICS = [
  'moves',
  'batches',
  'questions',
  'browsing',
  'games',
  'friends',
  'settings',
] as const;
export type HelpTopic = (typeof HELP_TOPICS)[number];

/** A chapter of the rules. A game without the chapter gives its nearest. */
export type Chapter =
  'goal' | 'turn' | 'wilds' | 'discards' | 'deck' | 'scoring' | 'variants' | 'passing' | 'bidding' | 'powers';

/** A word of the card table that a newcomer may ask the meaning of. */
export type Term =
  | 'stock'
  | 'build'
  | 'discard'
  | 'wild'
  | 'deck'
  | 'waste'
  | 'foundation'
  | 'column'
  | 'run'
  | 'match'
  | 'quick'
  | 'draw-three'
  | 'safe'
  | 'opponent'
  | 'trick'
  | 'lead'
  | 'follow'
  | 'void'
  | 'broken'
  | 'moon'
  | 'pass'
  | 'trump'
  | 'bid'
  | 'partner'
  | 'capture'
  | 'pisti'
  | 'blocked'
  | 'suit'
  | 'rank'
  | 'turning';

/** Several moves made on one command. */
export type Batch =
  /** "Five through nine on build two". */
  | {
      readonly kind: 'run';
      readonly first: CardName | Unclear;
      readonly last: CardName | Unclear;
      readonly to?: PileName | CardName | Unclear;
    }
  /** `count` is the number in "draw three" or "draw one", which may name the other kind of game; `times` never does. */
  | { readonly kind: 'draw'; readonly count?: number; readonly times?: number }
  /** "Turn the waste over": a draw that is meant only for an empty stock. */
  | { readonly kind: 'recycle' }
  /** Until this card is on top, or with none, any card that fits. */
  | { readonly kind: 'draw-until'; readonly card?: CardName }
  | { readonly kind: 'all-up' }
  | { readonly kind: 'keep-going' }
  /** Also "skip the rest", of tricks that no longer matter. */
  | { readonly kind: 'finish' };

/** A batch that names no cards to move. */
export type OpenBatch = Exclude<Batch, { kind: 'run' }>;
export const OPEN_BATCHES: readonly Command['kind'][] = [
  'draw',
  'draw-until',
  'recycle',
  'all-up',
  'keep-going',
  'finish',
];

/** A batch that may follow a move in the same breath: "play it and draw". */
export type Sequel = 'keep-going' | 'draw' | 'draw-until';

/** What the player asked for, in no game's terms and with nothing yet checked against the table. */
export type Command =
  | Batch
  | FriendsCommand
  /** Starts a game's taught deal. */
  | { readonly kind: 'teach'; readonly game?: GameId }
  | { readonly kind: 'end-lesson' }
  /** One phrase, or a chain of them ("seven then stock"). */
  | { readonly kind: 'move'; readonly phrases: readonly MovePhrase[]; readonly sequel?: Sequel }
  /** A card or pile said alone: an answer, a place for a held card, a move or a question, as the moment has it. */
  | { readonly kind: 'name'; readonly name: CardName | PileName | Unclear }
  /** "Discard two" and nothing more: the card, unless a place is awaited, and then the pile. */
  | { readonly kind: 'discard-number'; readonly card: CardName | Unclear }
  /** With no phrase, the card being browsed. */
  | { readonly kind: 'select'; readonly phrase?: MovePhrase }
  /** "Here". */
  | { readonly kind: 'place' }
  | { readonly kind: 'browse'; readonly by: 'card' | 'group'; readonly step: 1 | -1 }
  | { readonly kind: 'go-to'; readonly pile: PileName | Unclear }
  /** `held` is the card drawn as picked up. `astray` is a card let go where no pile takes cards. */
  | {
      readonly kind: 'tap';
      readonly spot: Spot;
      readonly held?: Spot;
      readonly how?: 'pick' | 'back' | 'astray';
    }
  /** Draws the screen again, and changes nothing. */
  | { readonly kind: 'look' }
  /** A touch on a table that has since changed. */
  | { readonly kind: 'stale-touch' }
  | { readonly kind: 'ask'; readonly query: Query }
  /** "What just happened?" is one utterance back; "the last few moves" is several; "what did Mouse play?" is `opponents`. */
  | { readonly kind: 'history'; readonly span: 'last' | 'few' | 'opponents'; readonly seat?: number }
  /** "Which is where?": the open question again, at more length. */
  | { readonly kind: 'explain' }
  | {
      readonly kind: 'hint' | 'do-it' | 'can-i-win' | 'take-me-back' | 'went-wrong' | 'show-win' | 'old-game';
    }
  /** "Not that one", "put it back", or with what was meant, "no, the seven". It never adds a move to a wrong one. */
  | { readonly kind: 'mistake'; readonly meant?: Command }
  /** A move said with words that could change its meaning. It is asked about before it is made. */
  | { readonly kind: 'unsure'; readonly phrase: MovePhrase }
  /** The same, of a batch. */
  | { readonly kind: 'unsure-batch'; readonly batch: OpenBatch }
  /** "Don't play the seven". */
  | { readonly kind: 'decline' }
  /** Talk that asks for nothing. If it is `ofCards`, the player may have thought it a move. */
  | { readonly kind: 'remark'; readonly ofCards?: true }
  | { readonly kind: 'undo'; readonly count?: number }
  | { readonly kind: 'redo' }
  /** "New game", with whatever was said of it. */
  | { readonly kind: 'new-game'; readonly choice: GameChoice }
  /** "Play Klondike", "switch to draw three": goes on with the saved game if it fits the choice. */
  | { readonly kind: 'open-game'; readonly choice: GameChoice }
  /** `games` is "what games are there?" */
  | { readonly kind: 'games' | 'other-game' | 'replay' | 'next-round' | 'menu' | 'which-deal' | 'effort' }
  | { readonly kind: 'records'; readonly game?: GameId }
  | { readonly kind: 'set'; readonly change: Partial<Settings> }
  /** "Faster" and "more detail" are a step of 1. */
  | { readonly kind: 'adjust'; readonly setting: 'rate' | 'detail' | 'level'; readonly step: 1 | -1 }
  /** With no names, all of them. */
  | { readonly kind: 'settings'; readonly names?: readonly (keyof Settings)[] }
  | { readonly kind: 'help'; readonly topic?: HelpTopic }
  | { readonly kind: 'rules'; readonly game?: GameId; readonly chapter?: Chapter }
  | { readonly kind: 'tips'; readonly game?: GameId }
  | { readonly kind: 'define'; readonly term: Term }
  | { readonly kind: 'launch' | 'resume' | 'repeat' | 'think' | 'thanks' }
  | { readonly kind: 'yes' | 'no' | 'cancel' | 'stop' | 'not-understood' };

export type CommandOf<Kind extends Command['kind']> = Command & { readonly kind: Kind };

export const NOT_UNDERSTOOD: Command = { kind: 'not-understood' };

const ENQUIRIES: readonly Command['kind'][] = [
  ...([
    'ask',
    'history',
    'can-i-win',
    'which-deal',
    'effort',
    'help',
    'rules',
    'tips',
    'define',
    'menu',
    'games',
    'records',
    'settings',
  ] as const),
  ...(['set', 'adjust', 'thanks', 'remark'] as const),
];

/** A command that neither moves a card nor answers a question, and so leaves the question open. */
export function isEnquiry({ kind }: Command): boolean {
  return ENQUIRIES.includes(kind);
}
