// Phrasings made from others, to teach what the words around a request do to it.

import { deriveSeed } from '../../lambda/engine/random.ts';
import { sentencesOf } from '../../lambda/hearing/model.ts';
import { topicOf } from './meaning.ts';
import { HARMLESS, type Phrasing } from './phrasings.ts';

/** Each makes the order at its `$` no order. */
const FRAMES: Readonly<Record<string, readonly string[]>> = {
  [HARMLESS]: [
    '(maybe|perhaps|i could|i might|i wish i could|why did you|why did i|why would i) $',
    '(she said|dave says|he told me to|my son wants me to|they say|mouse will|fox is going to|she would) $',
    '(next turn i will|later i will|i was going to|i was about to|i forgot to|i meant to say|i used to|i tried to) $',
    "(i can't|i won't|i never|i didn't|i shouldn't|i refuse to|there's no need to|it's too early to|i'm tempted to) $",
    '(if|when|unless|before|whenever) i $ (i lose|it goes wrong|he wins|i get stuck)',
    '$ (or not|or the ten|or something else|if it helps|only if it is safe|unless he has one|maybe)',
    '$ (later|tomorrow|next time|after lunch|in a minute|as soon as i can)',
    '$ (no wait|no never mind|is what he said|would be silly|was a bad idea|but not yet|only joking)',
  ],
  decline: ["(don't|please do not|i don't want to|i'd rather not|let's not) $"],
  'ask fits': ['(should i|what if i|what happens if i|is it wise to|do i have to) $'],
};
const FILLS = 70;
const ORDER = /^(play|put|move|discard|draw|send|lead|pass|bid|undo|flip|turn|finish|throw|make|keep|pick) /;
const MOVES = /^(move|draw|undo|all-up|finish|recycle|keep-going)/;
const REQUESTS = [
  new RegExp(`${ORDER.source}|^(let's|i'll|new game) `),
  /^(what|which|how|who|where|read|tell|give)/,
];

function isShort({ said }: Phrasing): boolean {
  return said.split(' ').length < 11;
}

function drawn(all: readonly Phrasing[], seed: number, at: number): Phrasing | undefined {
  return all[deriveSeed(seed, at) % all.length];
}

function framed(phrasings: readonly Phrasing[]): Phrasing[] {
  const orders = phrasings.filter(
    (each) =>
      ORDER.test(each.said) && isShort(each) && each.meanings.every((one) => MOVES.test(topicOf(one))),
  );
  return Object.entries(FRAMES).flatMap(([meaning, frames]) =>
    frames.flatMap((frame) => {
      const all = sentencesOf(frame, FILLS);
      return Array.from({ length: FILLS * 2 }, (_, at) => {
        const order = drawn(orders, frame.length, at) as Phrasing;
        const said = all[at % all.length].replace('$', order.said);
        return { ...order, said, meanings: [...new Set([meaning, HARMLESS])] };
      });
    }),
  );
}

/** People talk before they ask, and that talk is no guide to what they ask. So each remark is put before two requests. */
function afterTalk(phrasings: readonly Phrasing[]): Phrasing[] {
  const short = phrasings.filter(isShort);
  const talk = short.filter(({ meanings }) => meanings.join() === HARMLESS);
  return REQUESTS.flatMap((opening, seed) => {
    const requests = short.filter(({ said, meanings }) => opening.test(said) && !meanings.includes(HARMLESS));
    return talk.flatMap(({ said, situation }, at) => {
      const next = drawn(
        requests.filter((each) => each.situation?.game === situation?.game),
        seed,
        at,
      );
      return next ? { ...next, said: `${said} ${at % 4 ? '' : 'so '}${next.said}` } : [];
    });
  });
}

export function variationsOf(phrasings: readonly Phrasing[]): Phrasing[] {
  return [...framed(phrasings), ...afterTalk(phrasings)];
}
