import { createHash, randomUUID } from 'node:crypto';
import type { Request, RequestEnvelope } from 'ask-sdk-model';

export const SKILL_ID = 'amzn1.ask.skill.00000000-0000-4000-8000-000000000000';

/** A screen, in pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly dpi?: number;
  readonly shape?: 'RECTANGLE' | 'ROUND';
}

export interface Device {
  readonly skillId: string;
  readonly userId: string;
  readonly locale: string;
  readonly viewport: Viewport | undefined;
}

export interface Session {
  readonly id: string;
  readonly isNew: boolean;
  readonly attributes: Record<string, unknown>;
}

type WithoutStamps<R> = R extends unknown ? Omit<R, 'requestId' | 'timestamp' | 'locale'> : never;
/** What a request says, before the device stamps it. */
export type RequestBody = WithoutStamps<Request>;

/** At this density one pixel is one of APL's layout units. */
const BASE_DPI = 160;
const APL_VERSION = '2024.3';

/** As opaque as Alexa's own, and of one length whatever the name. */
export function userIdOf(name: string): string {
  return `amzn1.ask.account.${createHash('sha256').update(name.normalize()).digest('hex').toUpperCase()}`;
}

export function newSession(): Session {
  return { id: `amzn1.echo-api.session.${randomUUID()}`, isNew: true, attributes: {} };
}

export function envelopeOf(
  device: Device,
  session: Session,
  body: RequestBody,
  id: string = randomUUID(),
): RequestEnvelope {
  const { locale, viewport } = device;
  const application = { applicationId: device.skillId };
  const user = { userId: device.userId };
  const supportedInterfaces = viewport
    ? { 'Alexa.Presentation.APL': { runtime: { maxVersion: APL_VERSION } } }
    : {};
  // A new id is random even in a seeded run: the skill takes a repeated id for a repeated request.
  const requestId = `amzn1.echo-api.request.${id}`;
  const timestamp = new Date().toISOString().replace(/\.\d+/, '');
  return {
    version: '1.0',
    session: { new: session.isNew, sessionId: session.id, application, attributes: session.attributes, user },
    context: {
      System: {
        application,
        user,
        device: { deviceId: 'amzn1.ask.device.LOCAL', supportedInterfaces },
        apiEndpoint: 'https://api.amazonalexa.com',
      },
      ...(viewport && { Viewport: viewportState(viewport) }),
    },
    request: { ...body, requestId, timestamp, locale } as Request,
  };
}

function viewportState(viewport: Viewport): RequestEnvelope['context']['Viewport'] {
  const { width, height, dpi = BASE_DPI, shape = 'RECTANGLE' } = viewport;
  return {
    mode: 'HUB',
    shape,
    dpi,
    pixelWidth: width,
    pixelHeight: height,
    currentPixelWidth: width,
    currentPixelHeight: height,
    touch: ['SINGLE'],
  };
}
