import { InvalidArgumentError } from 'commander';

const HIGHEST_PORT = 65_535;

export function notBlank(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

export function integer(text: string): number {
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number of at most 15 digits.');
}

export function milliseconds(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('It must be a number of milliseconds above 0.');
}

export function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`It must be a number from 0 to ${HIGHEST_PORT}.`);
}

export function endpointUrl(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('It must be a URL, such as http://127.0.0.1:8000.');
}

/** `en_gb.UTF-8` is `en-GB`. Any other text is left for the skill, which answers it in English. */
export function localeTag(text: string): string {
  const [, language, region] = /^([a-z]{2,3})[-_]([a-z]{2})(?:\..*)?$/i.exec(notBlank(text).trim()) ?? [];
  return language ? `${language.toLowerCase()}-${region.toUpperCase()}` : text;
}
