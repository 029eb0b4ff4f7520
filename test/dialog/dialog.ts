import { expect } from 'vitest';

/** Says each `> line`, and expects the line after it, if there is one, as the whole reply. */
export async function dialog(table, script) {
  const lines = script
    .trim()
    .split('\n')
    .map((line) => line.trim());
  for (const [index, line] of lines.entries()) {
    if (!line.startsWith('> ')) continue;
    const { speech } = await table.say(line.slice(2));
    const wanted = lines[index + 1];
    if (wanted && !wanted.startsWith('> ')) expect(speech, line).toBe(wanted);
  }
  return table.last.position;
}

/** The line is refused with its sound and these words, and nothing changes. */
export async function refuses(table, line, words) {
  const before = table.last.position;
  const reply = await table.say(line);
  expect(reply.speech).toContain(words);
  expect(reply.ssml).toContain('negative_response');
  expect(reply.position).toEqual(before);
}

export function wordCount(speech) {
  return speech.split(/[\s-]+/).length;
}
