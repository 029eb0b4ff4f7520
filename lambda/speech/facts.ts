import type { GameId } from '../engine/games.ts';
import { GAMES } from '../play/games.ts';
import type { Records } from '../play/player.ts';
import type { Fact, Told } from '../play/reply.ts';
import type { Settings } from '../play/settings.ts';
import { chapterAt, definition, helpWords } from './help.ts';
import { NOTICES } from './notices.ts';
import { limitWords, SETTING_WORDS } from './settings.ts';
import type { Line } from './ssml.ts';
import type { Style } from './style.ts';
import { count, number } from './words.ts';

export function factLines(fact: Fact, settings: Settings, style: Style): readonly Line[] {
  switch (fact.kind) {
    case 'told':
      return toldLines(fact, style);
    case 'notice': {
      const words = NOTICES[fact.notice];
      return [typeof words === 'string' ? words : words(style)];
    }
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
      return [`${GAMES[fact.game].name}: ${recordWords(fact.records)}`];
    case 'settings':
      return fact.names.map((name) => SETTING_WORDS[name](settings));
    case 'at-limit':
      return [limitWords(fact.setting, fact.step)];
  }
}

function toldLines<G extends GameId>({ game, fact, view }: Told<G>, style: Style): readonly Line[] {
  return GAMES[game].voice.tell(fact, view, style);
}

function recordWords({ played, won, streak, bestScore }: Records): string {
  if (played === 0) return 'no games played yet';
  return `played ${number(played)}, won ${number(won)}, streak ${number(streak)}, best score ${number(bestScore)}`;
}
