import type { GameId } from '../engine/games.ts';
import { GAMES } from '../play/games.ts';
import type { Fact, Told } from '../play/reply.ts';
import { DEFAULT_SETTINGS, type Settings } from '../play/settings.ts';
import { lessonLines } from './course.ts';
import { friendsLines } from './friends.ts';
import { chapterAt, definition, helpWords } from './help.ts';
import { NOTICES } from './notices.ts';
import { recordLines, recordWords } from './records.ts';
import type { Line } from './ssml.ts';
import type { Style } from './wording.ts';
import { count, number } from './words.ts';

export function factLines(fact: Fact, settings: Settings, style: Style): readonly Line[] {
  switch (fact.kind) {
    case 'told':
      return toldLines(fact, style);
    case 'notice': {
      const words = NOTICES[fact.notice];
      return [typeof words === 'string' ? words : words(style)];
    }
    case 'friends':
      return friendsLines(fact, style);
    case 'lesson':
      return lessonLines(fact, style);
    case 'record':
      return [recordWords(fact)];
    case 'menu':
      return [NOTICES.menu as string, fact.game ? GAMES[fact.game].manual.menu : ''];
    case 'refusal':
      return [{ sound: 'refusal' }];
    case 'went-back':
      return [`back ${count(fact.steps, 'move')}${fact.winnable ? ', to where you can still win' : ''}`];
    case 'choice-fault':
      return [GAMES[fact.game].manual.faults?.[fact.fault] ?? ''];
    case 'unreadable': {
      const cause = fact.cause === 'newer' ? 'needs a newer version of this skill' : 'is damaged';
      return [`your saved ${GAMES[fact.game].name} game ${cause}`, 'Nothing else is lost.'];
    }
    case 'page':
      return [chapterAt(fact.page).text(style)];
    case 'help':
      return helpWords(fact.game, fact.topic);
    case 'definition':
      return [definition(fact.term, fact.game)];
    case 'records':
      return recordLines(fact.game, fact.records);
    case 'effort': {
      const minutes = Math.floor(fact.seconds / 60);
      return [
        `${count(fact.moves, 'move')}, in ${minutes > 0 ? count(minutes, 'minute') : 'under a minute'}`,
      ];
    }
    case 'days':
      return [`your streak in today's deal is ${fact.days > 0 ? count(fact.days, 'day') : 'zero days'}`];
    case 'deal':
      if (!fact.number) return ['this deal has no number, but every new one has'];
      return [`${fact.today ? "today's deal," : 'deal'} number ${number(fact.number)}`];
    case 'settings':
      return fact.names.map((name) => SETTING_WORDS[name](settings));
    case 'at-limit':
      return [limitWords(fact.setting, fact.step)];
  }
}

function toldLines<G extends GameId>({ game, fact, view }: Told<G>, style: Style): readonly Line[] {
  return GAMES[game].voice.tell(fact, view, style);
}

function onOrOff(on: boolean): string {
  return on ? 'on' : 'off';
}

export const SETTING_WORDS: Readonly<Record<keyof Settings, (settings: Settings) => string>> = {
  detail: ({ detail }) => `${detail} detail`,
  rate: ({ rate }) => (rate === DEFAULT_SETTINGS.rate ? 'normal speed' : `speed ${number(rate)} percent`),
  sounds: ({ sounds }) => `sounds ${onOrOff(sounds)}`,
  expert: ({ expert }) => `expert mode ${onOrOff(expert)}`,
  tips: ({ tips }) => `tips ${onOrOff(tips)}`,
  pickAndPlace: ({ pickAndPlace }) => `pick and place ${onOrOff(pickAndPlace)}`,
  safeUp: ({ safeUp }) => (safeUp ? 'safe cards go up by themselves' : 'safe cards wait for you'),
  faceDown: ({ faceDown }) => `face-down cards ${faceDown ? 'read out' : 'kept secret'}`,
  playForced: ({ playForced }) => (playForced ? 'forced cards play themselves' : 'forced cards wait for you'),
  winnableDeals: ({ winnableDeals }) =>
    winnableDeals ? 'winnable Klondike deals only' : 'any Klondike deal, winnable or not',
  level: ({ level }) => `${level} opponents`,
};

const LIMITS = {
  rate: ['slowest', 'fastest'],
  detail: ['briefest', 'fullest'],
  level: ['easiest', 'hardest'],
} as const;

export function limitWords(setting: keyof typeof LIMITS, step: 1 | -1): string {
  return `that is already the ${LIMITS[setting][step > 0 ? 1 : 0]}`;
}
