import type { Fact, Question } from '../play/reply.ts';
import type { Line } from './ssml.ts';
import type { Style } from './wording.ts';

export function friendsLines(_fact: Fact & { kind: 'friends' }, _style: Style): readonly Line[] {
  return [];
}

export function friendsPrompt(_question: Question & { kind: 'friends' }, _style: Style): readonly Line[] {
  return [];
}
