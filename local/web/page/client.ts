import { type Action, type Answer, type ScreenName, TURN_PATH } from '../protocol.ts';

/** Rejects with a sentence for the player. */
export async function send(action: Action, screen: ScreenName): Promise<Answer> {
  const response = await fetch(TURN_PATH, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...action, screen }),
  }).catch(() => {
    throw new Error(
      'The game’s server is not answering. Run spoken-solitaire serve again: your game is saved.',
    );
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response.json();
}
