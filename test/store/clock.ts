import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterAll, beforeAll, vi } from 'vitest';
import { createClient } from '../../lambda/store/client.ts';
import { createStore } from '../../lambda/store/store.ts';

/**
 * Puts a test file on a clock that stands still while the database is working, and jumps to the next timer
 * once every call under way is one that the proxy is holding. No wait is real, and a busy machine is never
 * taken for a silent database.
 */
export function skipWaits(rig) {
  const underWay = new Set();
  let made = 0;
  let running = true;

  async function tick() {
    while (running) {
      await nextTurn();
      if (running && [...underWay].every(rig.proxy.isHolding)) vi.advanceTimersToNextTimer();
    }
  }

  beforeAll(() => {
    const clientOf = (endpoint) => ({
      send(...sent) {
        const call = `/${made++}`;
        const client = createClient({
          endpoint: endpoint === rig.proxy.endpoint ? endpoint + call : endpoint,
        });
        underWay.add(call);
        return client.send(...sent).finally(() => {
          underWay.delete(call);
          client.destroy();
        });
      },
    });
    const tableName = rig.table.name;
    rig.store = createStore({ tableName, client: clientOf(rig.proxy.endpoint) });
    rig.table.store = createStore({ tableName, client: clientOf(rig.table.endpoint) });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    tick();
  });
  afterAll(() => {
    running = false;
    vi.useRealTimers();
  });
}
