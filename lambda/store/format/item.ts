import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import * as v from 'valibot';
import type { Player } from '../../play/player.ts';
import { RECEIPTS, type Receipt } from '../receipts.ts';
import { COUNT } from './codec.ts';
import { FORMAT_VERSION, migrate } from './migrations.ts';
import { readPlayer, writePlayer } from './player.ts';

export type Item = Record<string, AttributeValue>;

export interface Save {
  readonly kind: 'save';
  /** Rises with each change that the player would miss. It is 0 until the first. */
  readonly revision: number;
  readonly player: Player;
  readonly receipts: readonly Receipt[];
}

export interface Unreadable {
  readonly kind: 'damaged' | 'newer';
  /** 0 when the item has none that is a number. */
  readonly revision: number;
  readonly item: Item;
}

const VERSION = v.pipe(COUNT, v.minValue(1));

/** The item without its key. */
export function writeItem({ revision, player, receipts }: Save): Item {
  return {
    formatVersion: { N: String(FORMAT_VERSION) },
    revision: { N: String(revision) },
    player: { S: JSON.stringify(writePlayer(player)) },
    receipts: { S: JSON.stringify(receipts) },
  };
}

export function readItem(item: Item): Save | Unreadable {
  const version = Number(item.formatVersion?.N);
  const revision = Number(item.revision?.N);
  const hasRevision = v.is(COUNT, revision);
  const unreadable = { revision: hasRevision ? revision : 0, item };
  if (version > FORMAT_VERSION) return { kind: 'newer', ...unreadable };
  if (!hasRevision || !v.is(VERSION, version)) return { kind: 'damaged', ...unreadable };
  try {
    const player = readPlayer(migrate(JSON.parse(item.player?.S ?? ''), version));
    return { kind: 'save', revision, player, receipts: readReceipts(item.receipts?.S) };
  } catch {
    return { kind: 'damaged', ...unreadable };
  }
}

/** Receipts matter for a few seconds, so damage to them is no reason to keep a player from a sound game. */
function readReceipts(text = ''): Receipt[] {
  try {
    return v.parse(RECEIPTS, JSON.parse(text));
  } catch {
    return [];
  }
}
