import { RANKS } from '../../lambda/engine/cards.ts';
import type { Command, Query } from '../../lambda/play/command.ts';
import type { Call, CardName, It, MovePhrase, PileName, Unclear } from '../../lambda/play/names.ts';

type Name = CardName | PileName | It | Unclear;

/** A command in the notation of the phrasing files, which docs/hearing.md describes. */
export function meaningOf(command: Command): string {
  return parts(command)
    .filter((part) => part !== undefined && part !== '')
    .join(' ');
}

type Part = string | number | undefined;

function parts(command: Command): Part[] {
  switch (command.kind) {
    case 'move':
      if (command.phrases[0]?.call) return [command.phrases.map(phrase).join(' then '), command.sequel];
      return ['move', command.phrases.map(phrase).join(' then '), command.sequel];
    case 'draw-until':
      return ['draw-until', command.card && name(command.card)];
    case 'run':
      return ['run', name(command.first), name(command.last), command.to && `to=${name(command.to)}`];
    case 'mistake':
      return ['mistake', command.meant && meaningOf(command.meant)];
    case 'history':
      return ['history', command.seat ? `opponent${command.seat}` : command.span];
    case 'remark':
    case 'settings':
      return [command.kind];
    case 'unsure':
      return ['unsure', phrase(command.phrase)];
    case 'unsure-batch':
      return ['unsure', meaningOf(command.batch)];
    case 'name':
      return ['name', name(command.name)];
    case 'discard-number':
      return ['discard-number', name(command.card)];
    case 'select':
      return ['select', command.phrase && phrase(command.phrase)];
    case 'browse':
      return [command.step === 1 ? 'next' : 'previous', command.by === 'group' ? 'group' : undefined];
    case 'go-to':
      return ['go-to', name(command.pile)];
    case 'ask':
      return ['ask', ...query(command.query)];
    case 'new-game':
    case 'open-game':
      return [command.kind, ...pairs(command.choice)];
    case 'set':
      return ['set', ...pairs(command.change)];
    case 'draw':
      if (command.times && command.times > 1) return ['draw', command.times, 'times'];
      return ['draw', command.count === 1 ? undefined : command.count];
    case 'undo':
      return [command.kind, command.count === 1 ? undefined : command.count];
    case 'adjust':
      return ['adjust', command.setting, command.step === 1 ? 'up' : 'down'];
    default:
      return Object.values(command).map(String);
  }
}

function query(asked: Query): Part[] {
  switch (asked.about) {
    case 'pile':
      return [name(asked.pile), asked.detail];
    case 'opponent':
      return [`opponent${asked.seat ?? ''}`, asked.pile && name(asked.pile), asked.detail];
    case 'deal':
      return [asked.topic, asked.card && name(asked.card), asked.seat ? `opponent${asked.seat}` : undefined];
    case 'where':
      return ['where', name(asked.card)];
    case 'under':
      return ['under', name(asked.card), asked.seat && `opponent${asked.seat}`];
    case 'goes-on':
      return ['goes-on', name(asked.target)];
    case 'fits':
      return ['fits', phrase(asked.phrase)];
    default:
      return [asked.about];
  }
}

function pairs(fields: object): string[] {
  return Object.entries(fields)
    .flatMap(([key, value]) => (typeof value === 'object' ? pairs(value) : `${key}=${value}`))
    .sort();
}

function call({ verb, ...parts }: Call): string {
  const {
    cards = [],
    kept = [],
    tricks,
    suit,
  } = parts as Partial<{ cards: Name[]; kept: Name[]; tricks: Part; suit: Part }>;
  return [verb, ...cards.map(name), ...kept.map((each) => `kept=${name(each)}`), tricks ?? suit ?? []]
    .flat()
    .join(' ');
}

function phrase(said: MovePhrase): string {
  if (said.call) return call(said.call);
  const keyed = (['from', 'to', 'as'] as const).flatMap((key) =>
    said[key] ? [`${key}=${name(said[key])}`] : [],
  );
  return [...(said.card ? [name(said.card)] : []), ...keyed].join(' ');
}

function name(named: Name): string {
  switch (named.kind) {
    case 'it':
      return 'it';
    case 'unclear':
      return '?';
    case 'pile':
      return `${named.empty ? 'empty-' : ''}${named.pile === 'any' ? 'pile' : named.pile}${named.number ?? ''}${named.suit ?? ''}${named.showing ? `:${name(named.showing)}` : ''}${named.cards ? `*${named.cards}` : ''}`;
    case 'card':
      return `${named.end ?? ''}${named.trump ? 'trump' : ''}${named.colour ?? ''}${named.rank ?? ''}${named.suit ?? ''}${named.count ? `*${named.count}` : ''}`;
  }
}

/** Ways of writing a meaning that play answers alike, and the one that they are compared as. */
const SAME: readonly (readonly [RegExp, string | ((...parts: string[]) => string)])[] = [
  [
    /(?<=[ =:]|red|black|trump)[ATJQK](?=[SHDC]?(?:[ *]|$))/g,
    (letter) => `${(RANKS as readonly string[]).indexOf(letter) + 1}`,
  ],
  [
    /^(new-game|open-game|pass|keep|ask fits pass) (.+)/,
    (_, kind, choice) => `${kind} ${choice.split(' ').sort().join(' ')}`,
  ],
  [
    /^run (\d+) (\d+)( to=\S+)?$/,
    (_, low, high, to = '') =>
      `move ${Array.from({ length: Math.abs(+high - +low) + 1 }, (_each, at) => `${+low + at}${to}`).join(' then ')}`,
  ],
  [/^mistake (?:name |move )?(?:(?:it )?to=)?(\S+)$/, 'mistake $1'],
  [/^move it from=/, 'move from='],
  [/(from=column\d to=)(?:pile)?([1-7])$/, '$1column$2'],
  [/^ask (foundation[SHDC]?) count$/, 'ask $1'],
  [/^ask goes-on (build\d?)$/, 'ask $1'],
  [/^(ask opponent\d? stock|ask hand) (?:count|cards)$/, '$1'],
  [/ from=hand( to=discard)/g, '$1'],
  [/(?:build|column):/g, 'pile:'],
  [/empty-(?:build|column)/g, 'empty-pile'],
  [/discard:(\d\d|[5-9])/g, 'discard$1'],
];

/** A fit meets the same few meanings millions of times. */
const tidied = new Map<string, string>();

/** A written meaning in the one form that equal meanings share. */
export function tidy(meaning: string): string {
  const known =
    tidied.get(meaning) ??
    SAME.reduce(
      (text, [written, same]) => text.replace(written, same as string),
      meaning.trim().replace(/\s+/g, ' '),
    );
  tidied.set(meaning, known);
  return known;
}

const TOPICS: readonly (readonly [RegExp, string])[] = [
  [/^move to=discard$/, 'end-turn'],
  [/^bid least/, 'raise'],
  [/^mistake \S/, 'correction'],
  [/^(?:move|run|name|discard-number|select|pass |keep |bid|suit|unsure)/, 'move'],
  [/^remark/, 'harmless'],
  [/^ask opponent/, 'ask opponent'],
  [/^ask (?:stock|deck) count/, 'ask stock count'],
  [
    /^ask (?:empty-|stock|deck|build|discard|waste|foundation|column|pile|\?)\S*( count| cards)?/,
    'ask pile$1',
  ],
  [/^rules.*( (?:goal|turn|wilds|discards|deck|scoring|variants|passing|bidding|powers))$/, 'rules$1'],
  [/^history opponent/, 'history opponents'],
  [/^open-game/, 'new-game'],
];

/** A meaning without its cards, piles and numbers: what the reader's guess is a choice among. */
export function topicOf(meaning: string): string {
  const kind = /^(?:(?:ask|history|next|previous) [\w-]+|adjust .+|set level|set \S+|\S+)/.exec(meaning);
  const [written, topic] = TOPICS.find(([each]) => each.test(meaning)) ?? [];
  return topic?.replace('$1', written?.exec(meaning)?.[1] ?? '') ?? kind?.[0] ?? meaning;
}
