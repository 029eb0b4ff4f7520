import type { GameId } from '../engine/games.ts';
import type { GameChoice, OpenBatch } from '../play/command.ts';
import { GAME_IDS, GAMES } from '../play/games.ts';
import type { Offer, Prompt, Sight } from '../play/reply.ts';
import { takesYes } from '../play/scene.ts';
import { lessonPrompt } from './course.ts';
import { friendsPrompt } from './friends.ts';
import { chapterAt } from './help.ts';
import type { Line } from './ssml.ts';
import type { Style } from './wording.ts';
import { capitalised, number } from './words.ts';

const PARTS = {
  card: 'Which card?',
  from: 'From which pile?',
  to: 'Where to?',
  as: 'As which number?',
  pile: 'Which pile?',
} as const;

/** A prompt that asks nothing in particular. */
export function isBare({ kind }: Prompt): boolean {
  return kind === 'turn' || kind === 'next' || kind === 'place';
}

export function promptLines<G extends GameId>(
  prompt: Prompt<G>,
  sight: Sight<G> | null,
  style: Style,
  explained: boolean,
): readonly Line[] {
  const lines = askingLines(prompt, sight, style, explained);
  // In mid-chain the question is about a table that the player does not have yet.
  return 'after' in prompt && prompt.after ? ['Nothing has moved yet. For the next part:', ...lines] : lines;
}

function askingLines<G extends GameId>(
  prompt: Prompt<G>,
  sight: Sight<G> | null,
  style: Style,
  explained: boolean,
): readonly Line[] {
  switch (prompt.kind) {
    case 'turn':
    case 'next': {
      const own = sight && GAMES[sight.game].voice.prompt?.(sight.view);
      return [own ?? (prompt.kind === 'next' || style.brief ? 'Next?' : 'Your move?')];
    }
    case 'place':
      return [PARTS.to];
    case 'which-game':
      return [`${explained ? 'Which would you like to play: ' : ''}${gamesOffered(sight?.game, explained)}?`];
    case 'friends':
      return friendsPrompt(prompt, style);
    case 'lesson':
      return lessonPrompt(prompt);
    case 'way-out':
      return ['Undo, replay, or new game?'];
    case 'read-on':
      return [`next chapter: ${chapterAt(prompt.page).title}`, 'Go on?'];
    case 'offer':
      return [offerWords(prompt.offer)];
    case 'perhaps':
      return sight ? [`Did you mean ${GAMES[sight.game].voice.phrase(prompt.move, sight.view)}?`] : [];
    case 'proposal':
    case 'part':
      if (prompt.doubt && sight)
        return GAMES[sight.game].voice.ask(prompt.doubt, sight.view, explained || style.full, style);
      return prompt.kind === 'part' ? [PARTS[prompt.part]] : [];
  }
}

const FIRST_OFFERED = 3;

/** A newcomer hears only the first few games. One who is leaving a game, or has not answered, hears the rest too. */
function gamesOffered(leaving: GameId | undefined, explained: boolean): string {
  const all = GAME_IDS.filter((game) => game !== leaving).map((game) => GAMES[game].name);
  const isWhole = leaving || explained || all.length <= FIRST_OFFERED;
  const names = isWhole ? all : [...all.slice(0, FIRST_OFFERED), 'more games'];
  // "Cat and Mouse" has an "and" of its own, so a comma marks every gap.
  return names
    .map((name, index) => (index > 0 && index === names.length - 1 ? `or ${name}` : name))
    .join(', ');
}

/** What a player who has gone quiet needs: the cards that matter, or the question at length. */
export function repromptLines<G extends GameId>(
  prompt: Prompt<G>,
  sight: Sight<G> | null,
  style: Style,
): readonly Line[] {
  const needsCards = isBare(prompt) || (prompt.kind === 'part' && !prompt.doubt);
  const cards = sight && needsCards ? GAMES[sight.game].voice.reminder(sight.view, style) : [];
  const asked = promptLines(prompt.kind === 'next' ? { kind: 'turn' } : prompt, sight, style, true);
  return [...cards, ...asked, ...(takesYes(prompt) ? ['Yes or no?'] : [])];
}

function offerWords(offer: Offer): string {
  switch (offer.about) {
    case 'abandon':
      return `Give up your ${GAMES[offer.game].name} game and deal a new one${choiceWords(offer.game, offer.choice)}?`;
    case 'batch':
      return `Did you mean ${batchWords(offer.batch)}?`;
    case 'set-aside':
      return 'Set it aside and deal a new one?';
    case 'old-game':
      return 'Go back to the game that you gave up?';
    case 'take-me-back':
      return 'Go back to before that move?';
    case 'replay':
      return 'Take back every move and start this deal again?';
    case 'next-round':
      return 'Deal the next round?';
    case 'new-game':
      return 'Play again?';
    case 'undo':
      return 'Undo your last move?';
    case 'hint':
      return 'Do it?';
    case 'earlier-hint':
      return 'Play the hint?';
  }
}

function batchWords(batch: OpenBatch): string {
  switch (batch.kind) {
    case 'draw':
      return batch.times && batch.times > 1 ? `draw ${number(batch.times)} times` : 'draw';
    case 'draw-until':
      return `draw until ${batch.card ? 'that card shows' : 'you can play'}`;
    case 'recycle':
      return 'turn the waste over';
    case 'all-up':
      return 'play all to the foundations';
    case 'keep-going':
      return 'play the obvious moves';
    case 'finish':
      return 'play out the rest';
  }
}

const LENGTHS = { match: 'a match', round: 'a single round', quick: 'quick' } as const;

/** What was asked of the new game is said back, so that a mishearing is caught before the old one is lost. */
function choiceWords(game: GameId, choice: GameChoice): string {
  const { draw, scoring, players, length, target, reshuffle } = choice;
  const parts = [
    choice.today ? "today's deal" : choice.number && `number ${number(choice.number)}`,
    scoring && !choice.today && `${capitalised(scoring)} scoring`,
    draw && `draw ${number(draw)}`,
    players && `${number(players)} players`,
    target ? `to ${number(target)}` : length && LENGTHS[length],
    reshuffle !== undefined && (reshuffle ? 'standard' : 'one deck'),
    ...(GAMES[game].manual.ruleWords?.(choice.rules ?? {}) ?? []),
  ].filter(Boolean);
  return parts.length > 0 ? `: ${parts.join(', ')}` : '';
}
