import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import * as v from 'valibot';
import { COUNT, type Migration, migrate } from '../engine/codec.ts';
import { LEVELS } from '../engine/games.ts';
import { GAME_IDS } from '../play/games.ts';
import type { Player } from '../play/player.ts';
import { DEFAULT_SETTINGS, DETAILS, RATES } from '../play/settings.ts';
import { RECEIPTS, type Receipt } from './receipts.ts';

/** For the `player` data as a whole. Each game has a version and migrations of its own. */
const MIGRATIONS: readonly Migration[] = [];
export const FORMAT_VERSION = MIGRATIONS.length + 1;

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

/** A setting that a save lacks or cannot read has its default, so adding one needs no new format version. */
const SETTINGS = v.looseObject({
  detail: v.fallback(v.picklist(DETAILS), DEFAULT_SETTINGS.detail),
  rate: v.fallback(v.picklist(RATES), DEFAULT_SETTINGS.rate),
  sounds: v.fallback(v.boolean(), DEFAULT_SETTINGS.sounds),
  expert: v.fallback(v.boolean(), DEFAULT_SETTINGS.expert),
  tips: v.fallback(v.boolean(), DEFAULT_SETTINGS.tips),
  pickAndPlace: v.fallback(v.boolean(), DEFAULT_SETTINGS.pickAndPlace),
  safeUp: v.fallback(v.boolean(), DEFAULT_SETTINGS.safeUp),
  faceDown: v.fallback(v.boolean(), DEFAULT_SETTINGS.faceDown),
  playForced: v.fallback(v.boolean(), DEFAULT_SETTINGS.playForced),
  winnableDeals: v.fallback(v.boolean(), DEFAULT_SETTINGS.winnableDeals),
  level: v.fallback(v.picklist(LEVELS), DEFAULT_SETTINGS.level),
});

/** Games, records and unknown fields pass through as they are. Play opens the one game that it needs. */
const PLAYER = v.looseObject({
  current: v.fallback(v.nullable(v.picklist(GAME_IDS)), null),
  games: v.record(v.string(), v.unknown()),
  records: v.record(v.string(), v.unknown()),
  settings: SETTINGS,
  taught: v.array(v.string()),
  deals: COUNT,
  lastSeen: v.number(),
});

const VERSION = v.pipe(COUNT, v.minValue(1));

/** The item without its key. */
export function writeItem({ revision, player, receipts }: Save): Item {
  return {
    formatVersion: { N: String(FORMAT_VERSION) },
    revision: { N: String(revision) },
    player: { S: JSON.stringify(player) },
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
    const player = v.parse(PLAYER, migrate(JSON.parse(item.player?.S ?? ''), version, MIGRATIONS));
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
