// The option to hear the cards that lie face down. A game in which one may have been heard is counted apart.

import type { GameId, TableOf, ViewOf } from '../engine/games.ts';
import type { Command } from './command.ts';
import { recordOpening } from './records.ts';
import { isOver, type Sitting } from './sitting.ts';
import { atTable } from './table-commands.ts';
import type { Result } from './turn.ts';

declare module '../engine/games.ts' {
  interface Rules<G extends GameId> {
    /** For a game for one: the view, with its face-down cards named. */
    openView?(table: TableOf<G>): ViewOf<G>;
  }
}

const TELLING: readonly string[] = ['table', 'face-down', 'pile', 'where', 'under'];

/** Answers a question about the table from the open view. Undefined if the option has no part in it. */
export function uncovered<G extends GameId>(sitting: Sitting<G>, command: Command): Result | undefined {
  const { player, rules, saved } = sitting;
  const mayTell = command.kind === 'ask' && TELLING.includes(command.query.about);
  if (!mayTell || !player.settings.faceDown || !rules.openView || isOver(sitting)) return undefined;
  const result = atTable({ ...sitting, view: rules.openView(saved.table) }, command, false) as Result;
  if (saved.open) return result;
  return {
    ...result,
    player: recordOpening(player, saved),
    facts: [...result.facts, { kind: 'record', apart: true }],
  };
}
