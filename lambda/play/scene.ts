import type { EventOf, GameId, MoveOf, ViewOf } from '../engine/games.ts';
import type { GameChoice } from './command.ts';
import type { DoubtOf } from './contract.ts';
import { GAME_IDS } from './games.ts';
import { recentEvents } from './history.ts';
import type { CardName, Spot } from './names.ts';
import type { Company, RoomInUse } from './place.ts';
import { type SavedGame, savedOptions, viewOf } from './player.ts';
import type { Fact, Prompt } from './reply.ts';
import type { SeatNames } from './seats.ts';
import type { Settings } from './settings.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import { isOver } from './sitting.ts';
import type { Turn } from './turn.ts';

export interface SceneOf<G extends GameId> {
  readonly game: G;
  readonly view: ViewOf<G>;
  readonly names: SeatNames;
  /** What the last utterance that moved did. */
  readonly lastEvents: readonly EventOf<G>[];
  /** What this very reply did, or took back. */
  readonly change: { readonly events: readonly EventOf<G>[]; readonly undone: boolean } | null;
  /** The choices of the open question about a move. */
  readonly doubt: DoubtOf<G> | null;
  /** The card that has been picked up. */
  readonly held: Spot | null;
  /** The cards picked so far, of several that make one move. */
  readonly chosen: readonly CardName[];
  /** The card that has just been tapped or dragged, and could not go. */
  readonly refused: Spot | null;
  /** The first move of a hint that can be played. */
  readonly hint: MoveOf<G> | null;
}

/** All that a screen may show. It holds no hidden card. */
export interface Scene {
  /** Null until a first game is chosen. */
  readonly table: SceneOf<GameId> | null;
  /** The kind of question that is open, if any. A `move` question takes a tap on a card or pile. */
  readonly asking: 'yes-no' | 'game' | 'move' | 'way-out' | null;
  /** Null when the player is alone. A screen that `waits` checks for news by itself. */
  readonly company:
    | (Pick<Company, 'game' | 'people' | 'you'> & {
        readonly room?: Omit<RoomInUse, 'heard'>;
        readonly waits: boolean;
      })
    | null;
  readonly settings: Settings;
  /** The choices that each saved game was started with. */
  readonly saved: { readonly [G in GameId]?: GameChoice };
}

const ASKING: Record<Exclude<Prompt['kind'], 'lesson' | 'friends'>, Scene['asking']> = {
  'which-game': 'game',
  'read-on': 'yes-no',
  offer: 'yes-no',
  proposal: 'yes-no',
  perhaps: 'yes-no',
  part: 'move',
  'way-out': 'way-out',
  turn: null,
  next: null,
  place: null,
};

function askingOf(prompt: Prompt): Scene['asking'] {
  if (prompt.kind === 'friends') return prompt.about === 'wait' || prompt.about === 'code' ? null : 'yes-no';
  if (prompt.kind === 'lesson') return prompt.game ? 'yes-no' : 'game';
  return ASKING[prompt.kind];
}

export function takesYes(prompt: Prompt): boolean {
  return askingOf(prompt) === 'yes-no' || (prompt.kind === 'friends' && prompt.about === 'wait');
}

/** What a screen shows when the save cannot be read. */
export function blankScene(asking: Scene['asking']): Scene {
  return { table: null, company: null, asking, settings: DEFAULT_SETTINGS, saved: {} };
}

/** What a screen shows after a turn. */
export function sceneOf(turn: Turn): Scene {
  const { saved, company, room, question } = turn.place;
  return {
    table: saved ? tableScene(saved, turn) : null,
    asking: turn.reply.prompt && askingOf(turn.reply.prompt),
    company: company
      ? {
          game: company.game,
          people: company.people,
          you: company.you,
          room: room && { code: room.code, hints: room.hints },
          waits: Boolean(room && (question || (saved && isOver({ game: saved.game, view: viewOf(saved) })))),
        }
      : null,
    settings: turn.player.settings,
    saved: Object.fromEntries(GAME_IDS.map((game) => [game, savedOptions(turn.player, game)])),
  };
}

function tableScene<G extends GameId>(
  saved: SavedGame<G>,
  { memory, refused, reply, place }: Turn,
): SceneOf<G> {
  return {
    game: saved.game,
    view: viewOf(saved),
    names: place.names,
    lastEvents: (place.company?.lastEvents() as EventOf<G>[] | undefined) ?? recentEvents(saved, 1)[0] ?? [],
    change: changeIn(reply.facts),
    doubt: reply.prompt?.kind === 'part' ? ((reply.prompt.doubt as DoubtOf<G> | undefined) ?? null) : null,
    held: memory.held ?? null,
    chosen: memory.chosen ?? [],
    refused: refused ?? null,
    hint: (memory.hint?.[0] as MoveOf<G> | undefined) ?? null,
  };
}

function changeIn<G extends GameId>(facts: readonly Fact[]): SceneOf<G>['change'] {
  for (const told of facts) {
    const fact = told.kind === 'told' ? told.fact : undefined;
    if (fact?.kind === 'undone' || (fact?.kind === 'happened' && !fact.retold))
      return { events: fact.events as readonly EventOf<G>[], undone: fact.kind === 'undone' };
  }
  return null;
}
