import { TARGET_RANGE } from '../games/cat-and-mouse/play/options.ts';
import { MOVE_LIMIT } from '../play/history.ts';
import type { Notice } from '../play/notices.ts';
import type { Style } from './style.ts';
import { number } from './words.ts';

export const NOTICES: Readonly<Record<Notice, string | ((style: Style) => string)>> = {
  welcome: 'Welcome to Spoken Solitaire.',
  'welcome-back': ({ brief }) => (brief ? '' : 'Welcome back.'),
  goodbye: 'Goodbye.',
  okay: 'Okay.',
  thanked: "You're welcome.",
  'no-game': 'No game is dealt yet.',
  'not-understood': "I didn't catch that.",
  'nothing-asked': 'No question is open.',
  'nothing-to-undo': 'There is nothing to undo since the deal.',
  'nothing-to-redo': 'There is no undone move to make again.',
  'nothing-yet': 'Nothing has been played since the deal.',
  'not-saved': "The command that I couldn't save was not carried out. Before it:",
  'nothing-held': "You aren't holding a card. Say select, and its name.",
  'nothing-browsed': 'Name the pile to put it on.',
  'nothing-moved': 'Nothing moved. The first part works, but then:',
  browsing: 'Browsing.',
  'tap-to-discard': 'To discard it, tap a discard pile.',
  'no-such-turn': 'No such opponent has played since the deal.',
  'put-back': 'Put back.',
  'no-such-group': "This table doesn't have that pile.",
  'round-goes-on': "This deal isn't over yet.",
  'round-is-over': 'The round is over.',
  'game-is-over': 'The game is over.',
  'move-limit': `This deal has reached its limit of ${number(MOVE_LIMIT)} moves, so that one was not made.`,
  'player-count': 'Cat and Mouse is for two, three or four players, you included.',
  'target-range': `A match's target is from ${number(TARGET_RANGE.least)} to ${number(TARGET_RANGE.most)} points.`,
  'stale-touch': 'The table had changed, so that touch did nothing.',
  replaying: 'Same deal, from the start.',
  'still-winnable': 'No need: you can still win from here.',
  'never-winnable': "I couldn't find an earlier position that is sure to win.",
  'no-way-back': 'That is for Klondike. Here, say undo.',
  'both-games': ({ solitaire }) =>
    `In Cat and Mouse, you race the computer to play out your stock. Klondike is the classic ${solitaire} of seven columns.`,
  menu: 'For Cat and Mouse, ask for a match, a single round or a quick game, with two, three or four players, one deck or standard, and easy, normal or hard opponents. For example: start a quick game. For Klondike, say play Klondike, or switch to draw three.',
  think: 'Take your time. When you are ready, say Alexa, and your move.',
  'help-held': 'You are holding a card. Name the pile to put it on, or say cancel to put it back.',
  'help-question': 'Answer in a word or two, or say cancel.',
  'help-over': 'You can also say score, undo, my records, or switch games.',
  'tip-undo': 'You can always say undo, or hint.',
  'tip-think': 'For more time, say: let me think. Your game is saved after every move.',
};
