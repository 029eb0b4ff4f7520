import type { RequestEnvelope } from 'ask-sdk-model';

// The SDK's types promise parts that real envelopes sometimes lack, so each step here is optional.

/** Every place where the envelope names the skill it is for. */
export function skillIdsOf(envelope: RequestEnvelope): string[] {
  const applications = [envelope?.context?.System?.application, envelope?.session?.application];
  return applications.flatMap((application) => application?.applicationId ?? []);
}

/** The account, on all its devices. A `personId` can vanish between turns, so games are not kept by it. */
export function userIdOf(envelope: RequestEnvelope): string | null {
  return envelope.context?.System?.user?.userId || envelope.session?.user?.userId || null;
}

/** In milliseconds since 1970. */
export function timeOf(envelope: RequestEnvelope): number {
  const time = Date.parse(envelope.request.timestamp);
  return time > 0 ? time : Date.now();
}

/** A viewport alone proves nothing, and APL sent to a device without it voids the whole reply. */
export function hasScreen(envelope: RequestEnvelope): boolean {
  return Boolean(envelope.context?.System?.device?.supportedInterfaces?.['Alexa.Presentation.APL']);
}

export function isTouch(envelope: RequestEnvelope): boolean {
  return envelope.request.type === 'Alexa.Presentation.APL.UserEvent';
}
