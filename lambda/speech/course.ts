import type { GameId } from '../engine/games.ts';
import { GAMES } from '../play/games.ts';
import type { LessonFact, Question } from '../play/reply.ts';
import type { Line } from './ssml.ts';
import type { Style } from './wording.ts';

export function lessonLines<G extends GameId>(fact: LessonFact<G>, _style: Style): readonly Line[] {
  if (!('game' in fact))
    return [fact.about === 'offer' ? 'For a first lesson, say: teach me.' : 'No lesson is under way.'];
  const { name, course, voice } = GAMES[fact.game];
  switch (fact.about) {
    case 'opening':
      return [`a lesson in ${name}`, 'To leave it, say: skip the lesson.', course?.opening ?? ''];
    case 'under-way':
      return [`this is your lesson in ${name}`, 'To leave it, say: skip the lesson.'];
    case 'closing':
      return ['That ends the lesson.', course?.closing ?? ''];
    case 'idea': {
      const { idea, view, move } = fact;
      const phrase = voice.phrase(move, view);
      return idea ? [course?.ideas[idea].words(view, move) ?? '', `say: ${phrase}`] : [`try: ${phrase}`];
    }
  }
}

export function lessonPrompt({ game }: Question & { kind: 'lesson' }): readonly Line[] {
  if (!game) {
    const [first, second] = Object.values(GAMES).map(({ name }) => name);
    return [`Which game shall I teach: ${first}, ${second}, or another?`];
  }
  return [`Play a ${GAMES[game].rules.seats ? 'quick' : 'real'} game of ${GAMES[game].name} now?`];
}
