import type { Fact, Question } from '../play/reply.ts';
import type { Line } from './ssml.ts';
import type { Style } from './wording.ts';

export function lessonLines(_fact: Fact & { kind: 'lesson' }, _style: Style): readonly Line[] {
  return [];
}

export function lessonPrompt(_question: Question & { kind: 'lesson' }): readonly Line[] {
  return [];
}
