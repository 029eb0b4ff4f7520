import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import type { Context } from 'aws-lambda';
import { createHandler, type Handler } from './handlers/skill.ts';
import { createClient } from './store/client.ts';
import { createStore } from './store/store.ts';

let skill: Handler | undefined;

/** The Lambda's entry point. Newer runtimes refuse a handler that takes a callback. */
export async function handler(event: RequestEnvelope, context?: Context): Promise<ResponseEnvelope> {
  skill ??= createHandler({
    skillId: required('SKILL_ID'),
    store: createStore({ tableName: required('TABLE_NAME'), client: createClient() }),
    // Not console.log: Lambda would put a prefix on the line, or wrap it, and it would no longer be a metric.
    log: (entry) => process.stdout.write(`${JSON.stringify(entry)}\n`),
  });
  return skill(event, context);
}

function required(name: string): string {
  const value = process.env[name]?.trim();
  if (!value)
    throw new Error(`The environment variable ${name} is not set, and the skill will not run without it`);
  return value;
}
