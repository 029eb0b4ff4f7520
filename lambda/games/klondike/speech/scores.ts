import { count } from '../../../speech/words.ts';
import { scoringOf, type View } from '../rules/table.ts';

export function dollars(score: number): string {
  return `${score < 0 ? 'minus ' : ''}${count(Math.abs(score), 'dollar')}`;
}

export function scoreWords(view: View): string {
  return scoringOf(view) === 'vegas' ? dollars(view.score) : count(view.score, 'point');
}

/** Nothing when the passes have no limit. */
export function passWords({ recyclesLeft }: View): string {
  if (recyclesLeft === undefined) return '';
  return recyclesLeft === 0
    ? 'no pass after this one'
    : `${recyclesLeft === 1 ? 'one pass' : 'two passes'} after this one`;
}
