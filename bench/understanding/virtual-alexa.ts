import type { Intent, RequestEnvelope } from 'ask-sdk-model';
import { VirtualAlexa } from 'virtual-alexa';

const FALLBACK: Intent = { name: 'AMAZON.FallbackIntent', confirmationStatus: 'NONE' };

/** The intent that virtual-alexa makes of a phrase: a second opinion, from a matcher that takes only exact samples. */
export function virtualAlexaOn(model: object): (heard: string) => Promise<Intent> {
  let intent = FALLBACK;
  const alexa = VirtualAlexa.Builder()
    // It writes into the model that it is given.
    .interactionModel(structuredClone(model))
    .handler(
      ({ request }: RequestEnvelope, _context: unknown, reply: (error: null, response: object) => void) => {
        if (request.type === 'IntentRequest') intent = request.intent;
        if (request.type === 'SessionEndedRequest') intent = { ...FALLBACK, name: 'AMAZON.StopIntent' };
        reply(null, { version: '1.0', response: { shouldEndSession: false } });
      },
    )
    .create();
  return async (heard) => {
    intent = FALLBACK;
    try {
      await alexa.utter(heard);
    } catch (error) {
      if (!String(error).includes('Unable to match utterance')) throw error;
    }
    return intent;
  };
}
