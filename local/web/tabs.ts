import type { Conversation, Exchange } from '../conversation.ts';
import type { Viewport } from '../echo/envelope.ts';
import { SCREENS, type Turn } from './protocol.ts';

/** The tab left alone for longest loses its conversation, but nothing of its game. */
const MOST_TABS = 64;

interface Tab {
  readonly conversation: Conversation;
  last?: { readonly id: string; readonly exchange: Promise<Exchange> };
}

/** A conversation for each tab, so that a yes in one never answers another's question. */
export class Tabs {
  readonly #tabs = new Map<string, Tab>();
  readonly #converse: (viewport: Viewport) => Conversation;

  constructor(converse: (viewport: Viewport) => Conversation) {
    this.#converse = converse;
  }

  take(turn: Turn): Promise<Exchange> {
    const { screen, size: viewport = SCREENS[screen], tab: name = screen, id } = turn;
    const tab = this.#tabs.get(name) ?? { conversation: this.#converse(viewport) };
    this.#tabs.delete(name);
    this.#tabs.set(name, tab);
    if (this.#tabs.size > MOST_TABS) this.#tabs.delete([...this.#tabs.keys()][0]);

    if (tab.last && tab.last.id === id) return tab.last.exchange;
    tab.conversation.resize(viewport);
    const exchange = act(tab.conversation, turn);
    tab.last = id === undefined ? undefined : { id, exchange };
    return exchange;
  }

  /** Leaving waits its turn, so a move that is being saved is finished first. */
  async close(): Promise<void> {
    await Promise.all([...this.#tabs.values()].map(({ conversation }) => conversation.leave()));
  }
}

function act(conversation: Conversation, turn: Turn): Promise<Exchange> {
  if (turn.kind === 'launch') return conversation.launch();
  return turn.kind === 'say' ? conversation.say(turn.line, turn) : conversation.touch(turn.arguments, turn);
}
