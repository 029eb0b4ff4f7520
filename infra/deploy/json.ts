import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { Stop } from './stop.ts';

/** `source` names where the text came from, for the complaint. */
export function parseJson<S extends v.GenericSchema>(
  schema: S,
  text: string,
  source: string,
): v.InferOutput<S> {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue);
  throw new Stop(`Could not read ${source}${field ? ` at ${field}` : ''}: ${issue.message}`);
}

export function readJson<S extends v.GenericSchema>(schema: S, root: string, path: string): v.InferOutput<S> {
  return parseJson(schema, readFileSync(join(root, path), 'utf8'), path);
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
