import { UNCLEAR } from '../../play/names.ts';
import type { SESSION } from '../../speech/vocabulary/intents/session.ts';
import { aboutGame } from './games.ts';
import { NOT_UNDERSTOOD, type Readers } from './slots.ts';

export const SESSION_READERS: Readers<typeof SESSION> = {
  'AMAZON.NextIntent': { kind: 'browse', by: 'card', step: 1 },
  'AMAZON.PreviousIntent': { kind: 'browse', by: 'card', step: -1 },
  NextGroupIntent: { kind: 'browse', by: 'group', step: 1 },
  PreviousGroupIntent: { kind: 'browse', by: 'group', step: -1 },
  GoToIntent: (heard) => ({ kind: 'go-to', pile: heard.meaning('pile') ?? UNCLEAR }),
  'AMAZON.HelpIntent': { kind: 'help' },
  HelpTopicIntent: (heard) => {
    const topic = heard.meaning('topic');
    return topic ? { kind: 'help', topic } : { kind: 'help' };
  },
  HelpMovesIntent: { kind: 'help', topic: 'moves' },
  HelpBatchesIntent: { kind: 'help', topic: 'batches' },
  HelpBrowsingIntent: { kind: 'help', topic: 'browsing' },
  HelpSettingsIntent: { kind: 'help', topic: 'settings' },
  HelpGamesIntent: { kind: 'help', topic: 'games' },
  RulesIntent: { kind: 'rules' },
  GameRulesIntent: (heard) => aboutGame('rules', heard),
  ChapterIntent: (heard) => {
    const chapter = heard.meaning('chapter');
    return chapter ? { kind: 'rules', chapter } : { kind: 'rules' };
  },
  GoalRulesIntent: { kind: 'rules', chapter: 'goal' },
  ScoringRulesIntent: { kind: 'rules', chapter: 'scoring' },
  WildRulesIntent: { kind: 'rules', chapter: 'wilds' },
  DeckRulesIntent: { kind: 'rules', chapter: 'deck' },
  DefineIntent: (heard) => {
    const term = heard.meaning('term');
    return term ? { kind: 'define', term } : NOT_UNDERSTOOD;
  },
  ThanksIntent: { kind: 'thanks' },
  TurnRulesIntent: { kind: 'rules', chapter: 'turn' },
  TipsIntent: { kind: 'tips' },
  GameTipsIntent: (heard) => aboutGame('tips', heard),
  'AMAZON.RepeatIntent': { kind: 'repeat' },
  ThinkIntent: { kind: 'think' },
  'AMAZON.YesIntent': { kind: 'yes' },
  'AMAZON.NoIntent': { kind: 'no' },
  'AMAZON.CancelIntent': { kind: 'cancel' },
  'AMAZON.StopIntent': { kind: 'stop' },
  'AMAZON.NavigateHomeIntent': { kind: 'stop' },
  'AMAZON.FallbackIntent': NOT_UNDERSTOOD,
};
