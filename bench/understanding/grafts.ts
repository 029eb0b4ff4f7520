// Phrasings made by putting one line's order into another's talk. So what "no need to play the six" teaches holds
// for "no need to undo that".

import { deriveSeed } from '../../lambda/engine/random.ts';
import { movesCards, ordersIn } from '../../lambda/hearing/orders.ts';
import { wordsOf } from '../../lambda/hearing/patterns.ts';
import type { Line } from './lines.ts';
import { fitsLabel, HARMLESS, type Phrasing } from './phrasings.ts';

interface Split {
  readonly line: Line;
  readonly before: readonly string[];
  readonly order: readonly string[];
  readonly after: readonly string[];
  /** Orders of one form can stand in for each other. */
  readonly form: string;
}

/** Fewer words of talk than this teach nothing new. */
const LEAST_TALK = 2;

/** At the order that was meant, or in a remark at the longest that it holds. */
function split(line: Line): Split[] {
  const { text, ear, meanings } = line;
  const words = wordsOf(text);
  const found = ordersIn(text, ear, ear.movesIn(text)).flatMap(({ how, parts, command }): Split[] => {
    const [meant, { start, traits }, { end }] = [command(), parts[0], parts[parts.length - 1]];
    if (!meant || !movesCards(meant) || how === 'wide' || end - start < 2) return [];
    if (meanings.join() !== HARMLESS && !fitsLabel(meant, line)) return [];
    const [before, order, after] = [words.slice(0, start), words.slice(start, end), words.slice(end)];
    const hasVerb =
      traits[0] === 'rule'
        ? !/^(the|a|another|one|next|all|everything|i)$|ing$/.test(order[0])
        : traits[1].startsWith('verb');
    const form = hasVerb ? 'verb' : `${traits[1]} ${/^(the|my|that)$/.test(order[0])}`;
    return [{ line, before, order, after, form: `${ear.hands} ${form}` }];
  });
  return found.sort((a, b) => b.order.length - a.order.length).slice(0, 1);
}

export function grafted(lines: readonly Line[]): Phrasing[] {
  const splits = lines.flatMap(split);
  const orders = new Map<string, Split[]>();
  for (const each of splits.filter(({ line }) => !line.meanings.includes(HARMLESS)))
    orders.set(each.form, [...(orders.get(each.form) ?? []), each]);
  return splits.flatMap(({ line, before, after, form }, at) => {
    const all = orders.get(form);
    const isRemark = line.meanings.includes(HARMLESS);
    // Only the words around a verb say the same of every order.
    if (!all || before.length + after.length < LEAST_TALK || line.situation?.asking) return [];
    return Array.from({ length: form.endsWith('verb') ? (isRemark ? 5 : 2) : 1 }, (_, copy): Phrasing => {
      const graft = all[deriveSeed(at, copy) % all.length];
      return {
        line: line.line,
        said: [...before, ...graft.order, ...after].join(' '),
        meanings: isRemark ? [HARMLESS] : graft.line.meanings,
        situation: graft.line.situation?.asking ? line.situation : graft.line.situation,
      };
    });
  });
}
