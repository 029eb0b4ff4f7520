// A fitted network in the form that lambda/hearing/weights.ts reads.

import { WIDTH } from '../../lambda/hearing/kernel.ts';
import type { Vector } from '../../lambda/hearing/machine.ts';
import { type Stored, UNIT } from '../../lambda/hearing/weights.ts';
import type { Course } from './examples.ts';
import { LAYERS } from './gradients.ts';

function base64(numbers: readonly number[]): string {
  const bytes = Int8Array.from(numbers, (each) => Math.max(-127, Math.min(127, Math.round(each / UNIT))));
  return Buffer.from(bytes.buffer).toString('base64');
}

/** Words that are known only by the same kin share a vector. */
function sumsOf({ entries }: Course): string[] {
  return [...new Set(entries.map(([, parts]) => parts.join()))];
}

export function namesOf(course: Course): string {
  const sums = sumsOf(course);
  return course.entries
    .map(([name, parts]) => `;${name}:${sums.indexOf(parts.join()).toString(36)}`)
    .join('');
}

export function packed(course: Course, rows: readonly Vector[]): Stored {
  const numbers = sumsOf(course).flatMap((parts) =>
    Array.from({ length: WIDTH }, (_, at) =>
      parts.split(',').reduce((sum, row) => sum + rows[Number(row)][at], 0),
    ),
  );
  const layers = Object.entries(LAYERS).map(([layer, { weights }]) => [layer, base64([...weights])]);
  return { rows: base64(numbers), ...Object.fromEntries(layers) };
}
