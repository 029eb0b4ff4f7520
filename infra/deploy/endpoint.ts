import { type AliasName, RESOURCE_NAME } from '../names.ts';

/** The regions in which Alexa can call a function, one for each part of the world that it serves. */
export const REGIONS = ['us-east-1', 'eu-west-1', 'us-west-2'] as const;
export type Region = (typeof REGIONS)[number];

/** Where the function and the saved games are. */
export interface Home {
  readonly account: string;
  readonly region: Region;
}

function asRegion(name: string | undefined): Region | undefined {
  return REGIONS.find((region) => region === name);
}

/** For a first deployment with no --region. */
export function firstRegion(env: NodeJS.ProcessEnv): Region {
  return asRegion(env.AWS_REGION) ?? REGIONS[0];
}

export function endpointAt({ account, region }: Home, alias?: AliasName): string {
  return `arn:aws:lambda:${region}:${account}:function:${RESOURCE_NAME}${alias ? `:${alias}` : ''}`;
}

/** Undefined for an endpoint that this project's stack did not make. */
export function homeOf(endpoint: string): Home | undefined {
  const [, , , regionName, account] = endpoint.split(':');
  const region = asRegion(regionName);
  if (!region) return undefined;
  const home = { account, region };
  return [...changingEndpoints(home), endpointAt(home, 'live')].includes(endpoint) ? home : undefined;
}

/** The addresses whose code every deployment replaces. */
export function changingEndpoints(home: Home): string[] {
  return [endpointAt(home), endpointAt(home, 'development')];
}
