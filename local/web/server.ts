import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { plainWords, soundsIn } from '../../lambda/speech/ssml.ts';
import { type Conversation, type Exchange, paceOf } from '../conversation.ts';
import { DEFAULT_LOCALE } from '../echo/ears.ts';
import type { Viewport } from '../echo/envelope.ts';
import { causeOf } from '../failure.ts';
import { checkCaller, Refusal, readTurn, urlOf } from './door.ts';
import { cookieOf, Guests } from './guests.ts';
import { type Answer, SCREENS, TURN_PATH, type Turn } from './protocol.ts';

interface ServeOptions {
  /** 0 takes any free port. */
  readonly port: number;
  /** What to listen on. */
  readonly host?: string;
  /** Each browser is a player of its own. */
  readonly guests?: boolean;
  /** Called once for each tab, with the guest's name if there are guests. */
  converse(viewport: Viewport, guest?: string): Conversation;
  /** The language that the browser listens and speaks in. */
  readonly locale?: string;
  /** The built page. */
  readonly pageFolder?: URL;
}

export interface Server {
  readonly url: string;
  close(): Promise<void>;
}

const LOOPBACK = '127.0.0.1';
/** This file and the bundled command both lie two folders below the package's root. */
const BUILT_PAGE = '../../dist/web/';

const HEADERS = {
  // The renderer compiles WebAssembly and builds functions from text. Its own style sheets are shut out, since
  // they name fonts on Amazon's servers, and the page asks for nothing outside this computer.
  'content-security-policy':
    "default-src 'none'; script-src 'self' 'unsafe-eval'; style-src 'self'; img-src 'self'; " +
    "connect-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
} as const;

/** Serves the page that stands in for an Echo Show. */
export async function serve(options: ServeOptions): Promise<Server> {
  const { port, converse, host = LOOPBACK, locale = DEFAULT_LOCALE } = options;
  const guests = options.guests ? new Guests() : undefined;
  const names = options.host ? [host, hostname(), `${hostname()}.local`] : [];
  const files = readFiles(options.pageFolder ?? new URL(BUILT_PAGE, import.meta.url));
  const tabs = new Map<string, Tab>();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<File> {
    checkCaller(request, names);
    const [path] = (request.url ?? '').split('?');
    const file = files.get(path);
    if (!file && path !== TURN_PATH) throw new Refusal(404, 'There is no such page. The game is at /.');
    const methods = file ? ['GET', 'HEAD'] : ['POST'];
    if (!methods.includes(request.method ?? '')) {
      response.setHeader('allow', methods.join(', '));
      throw new Refusal(405, `This address takes only ${methods.join(' or ')}.`);
    }
    // Set with the page, so that two tabs opened at once are one guest.
    if (guests && path === '/') cookieOf(request, response);
    if (file) return file;
    const turn = await readTurn(request);
    const exchange = await take(tabs, turn, guests?.admit(request, response), converse);
    return { type: 'application/json', body: JSON.stringify(answerOf(exchange, locale)) };
  }

  const server = createServer((request, response) => {
    answer(request, response).then(
      (file) => send(response, 200, file),
      (error) => {
        const { status, message } =
          error instanceof Refusal
            ? error
            : new Refusal(500, `The game could not answer: ${causeOf(error)}.`);
        send(response, status, { type: 'text/plain; charset=utf-8', body: `${message}\n` });
      },
    );
  });
  await once(server.listen(port, host), 'listening');
  const bound = server.address() as AddressInfo;
  return {
    url: urlOf(bound.address, bound.port),
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      // Leaving waits its turn, so a move that is being saved is finished first.
      await Promise.all([closed, ...[...tabs.values()].map(({ conversation }) => conversation.leave())]);
    },
  };
}

/** Only what an Echo Show would be sent: the exchange's `position` has the hidden cards in it. */
function answerOf({ speech, ssml, reprompt, response, endSession }: Exchange, locale: string): Answer {
  const directives = response?.response.directives ?? [];
  const drawn = directives.find((directive) => directive.type === 'Alexa.Presentation.APL.RenderDocument');
  return {
    speech,
    reprompt: reprompt && plainWords(reprompt),
    rate: paceOf(ssml),
    locale,
    drawing: drawn?.document ? { document: drawn.document, datasources: drawn.datasources ?? {} } : null,
    sounds: soundsIn(ssml),
    ended: endSession,
  };
}

function send(response: ServerResponse, status: number, { type, body }: File): void {
  response.writeHead(status, { ...HEADERS, 'content-type': type, 'content-length': Buffer.byteLength(body) });
  response.end(body);
}

export interface File {
  readonly type: string;
  readonly body: Buffer | string;
}

const SCRIPT = 'text/javascript; charset=utf-8';

/** Everything that can be fetched, by its path. No part of a request ever becomes part of a file's name. */
function readFiles(pageFolder: URL): ReadonlyMap<string, File> {
  const own = (name: string): URL => new URL(name, pageFolder);
  const sources = [
    ['/', 'text/html; charset=utf-8', own('index.html')],
    ['/page.css', 'text/css; charset=utf-8', own('page.css')],
    ['/icon.svg', 'image/svg+xml', own('icon.svg')],
    ['/main.js', SCRIPT, own('main.js')],
    ['/apl.js', SCRIPT, createRequire(import.meta.url).resolve('apl-viewhost-web')],
  ] as const;
  return new Map(sources.map(([path, type, source]) => [path, { type, body: readFileSync(source) }]));
}

/** The tab left alone for longest loses its conversation, but nothing of its game. */
const MOST_TABS = 256;

interface Tab {
  readonly conversation: Conversation;
  last?: { readonly id: string; readonly exchange: Promise<Exchange> };
}

/** A conversation for each tab, so that a yes in one never answers another's question. */
function take(
  tabs: Map<string, Tab>,
  turn: Turn,
  guest: string | undefined,
  converse: ServeOptions['converse'],
): Promise<Exchange> {
  const { screen, size: viewport = SCREENS[screen], id } = turn;
  const name = JSON.stringify([guest, turn.tab ?? screen]);
  const tab = tabs.get(name) ?? { conversation: converse(viewport, guest) };
  tabs.delete(name);
  tabs.set(name, tab);
  if (tabs.size > MOST_TABS) tabs.delete([...tabs.keys()][0]);
  if (tab.last && tab.last.id === id) return tab.last.exchange;
  tab.conversation.resize(viewport);
  const exchange = act(tab.conversation, turn);
  tab.last = id === undefined ? undefined : { id, exchange };
  return exchange;
}

function act(conversation: Conversation, turn: Turn): Promise<Exchange> {
  if (turn.kind === 'launch') return conversation.launch();
  return turn.kind === 'say' ? conversation.say(turn.line, turn) : conversation.touch(turn.arguments, turn);
}
