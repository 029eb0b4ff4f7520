import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { LOCALES } from '../../lambda/speech/vocabulary/locales.ts';
import { modelFile } from '../../lambda/speech/vocabulary/model.ts';
import { withBuiltInPhrases } from '../../local/recogniser/built-ins.ts';
import { clashes } from './clashes.ts';
import { modelText, readModel } from './hear.ts';

const spec = createRequire(import.meta.url).resolve('ask-smapi-model/spec.json');
const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false });
ajv.addSchema({ definitions: JSON.parse(readFileSync(spec, 'utf8')).definitions }, 'smapi');

function schemaFaults(model) {
  return ajv.validate('smapi#/definitions/v1.skill.interactionModel.InteractionModelData', model)
    ? []
    : ajv.errors;
}

/** Synonyms are counted as values, which is the stricter reading. */
const AMAZON_LIMITS = {
  bytes: 1_500_000,
  intents: 250,
  intentsAndTypes: 350,
  slotValues: 50_000,
  valueLength: 140,
};
/** An upload has been refused at a million characters (alexa/ask-cli#9), so keep under that too. */
const BUDGET_BYTES = 950_000;

const languageOf = (locale) => readModel(locale).interactionModel.languageModel;
const phrasesOf = ({ name }) => [name.value, ...(name.synonyms ?? [])];
const slotsIn = (sample) => [...sample.matchAll(/\{(\w+)\}/g)].map((match) => match[1]);

function repeated(items) {
  const seen = new Set();
  return items.filter((item) => seen.has(item) || !seen.add(item));
}

describe.each(LOCALES)('the %s model', (locale) => {
  const { invocationName, intents, types } = languageOf(locale);
  const samples = intents.flatMap((intent) => intent.samples);

  it('is what the vocabulary generates (npm run generate)', () => {
    expect(modelText(locale) === modelFile(locale)).toBe(true);
  });

  it("fits Amazon's schema", () => {
    expect(schemaFaults(readModel(locale))).toEqual([]);
  });

  it("is inside Amazon's limits", () => {
    const phrases = types.flatMap(({ values }) => values.flatMap(phrasesOf));
    expect(Buffer.byteLength(modelText(locale))).toBeLessThanOrEqual(AMAZON_LIMITS.bytes);
    expect(intents.length).toBeLessThanOrEqual(AMAZON_LIMITS.intents);
    expect(intents.length + types.length).toBeLessThanOrEqual(AMAZON_LIMITS.intentsAndTypes);
    expect(phrases.length).toBeLessThanOrEqual(AMAZON_LIMITS.slotValues);
    expect(phrases.filter(({ length }) => length > AMAZON_LIMITS.valueLength)).toEqual([]);
  });

  it('is inside our own budget for size', () => {
    expect(Buffer.byteLength(modelText(locale))).toBeLessThan(BUDGET_BYTES);
  });

  it('has an invocation name of two plain words', () => {
    expect(invocationName).toBe('spoken solitaire');
  });

  it('has the intents that Amazon requires', () => {
    const names = intents.map(({ name }) => name);
    const required = ['Stop', 'Cancel', 'Help', 'Fallback', 'NavigateHome'].map(
      (name) => `AMAZON.${name}Intent`,
    );
    expect(names).toEqual(expect.arrayContaining(required));
    expect(names.filter((name) => !/^(AMAZON\.)?[A-Za-z]+$/.test(name))).toEqual([]);
  });

  it('writes samples in letters, apostrophes and whole-word slots, and none twice', () => {
    const word = "([a-z']+|\\{[A-Za-z]+\\})";
    const allowed = new RegExp(`^${word}( ${word})*$`);
    expect(samples.filter((sample) => !allowed.test(sample))).toEqual([]);
    expect(repeated(samples)).toEqual([]);
  });

  it('has every slot of an intent, once, in each of its samples', () => {
    const odd = intents.flatMap(({ slots, samples }) => {
      const declared = slots.map(({ name }) => name).sort();
      return samples.filter((sample) => `${slotsIn(sample).sort()}` !== `${declared}`);
    });
    expect(odd).toEqual([]);
  });

  it('gives samples to every intent of its own, and slots to none of Amazon', () => {
    const odd = intents.filter(({ name, slots, samples }) =>
      name.startsWith('AMAZON.') ? slots.length > 0 : samples.length === 0,
    );
    expect(odd).toEqual([]);
  });

  it('gives each slot name one type, and uses each type', () => {
    const slots = intents.flatMap((intent) => intent.slots);
    const pairs = [...new Set(slots.map(({ name, type }) => `${name} ${type}`))];
    expect(repeated(pairs.map((pair) => pair.split(' ')[0]))).toEqual([]);
    expect(new Set(slots.map(({ type }) => type))).toEqual(new Set(types.map(({ name }) => name)));
  });

  it('has well-formed types in which a phrase means one value', () => {
    for (const { name, values } of types) {
      expect(name).toMatch(/^[A-Z_]+$/);
      expect(repeated(values.map(({ id }) => id))).toEqual([]);
      expect(values.filter(({ id }) => !/^[\w-]{1,100}$/.test(id))).toEqual([]);
      const phrases = values.flatMap(phrasesOf);
      expect(phrases.filter((phrase) => !/^[a-z0-9' -]+$/.test(phrase))).toEqual([]);
      expect(repeated(phrases)).toEqual([]);
    }
  });

  it("names no value after another maker's game", () => {
    const names = types.flatMap(({ values }) => values.map(({ id, name }) => `${id} ${name.value}`));
    expect(names.filter((name) => /skip/.test(name))).toEqual([]);
  });
});

describe('the schema check', () => {
  it('fails on a wrong field', () => {
    const model = readModel();
    model.interactionModel.languageModel.modelConfiguration.fallbackIntentSensitivity.level = 'SOME';
    expect(schemaFaults(model)).not.toEqual([]);
  });
});

describe('phrases that belong to two intents', () => {
  it('do not exist, even with the words of all five locales and those of the built-in intents together', () => {
    const all = LOCALES.map(languageOf);
    const intents = all[0].intents.map((intent, at) => ({
      ...intent,
      samples: [...new Set([...all.flatMap((each) => each.intents[at].samples)])],
    }));
    const types = all[0].types.map(({ name }, at) => ({
      name,
      values: all.flatMap((each) => each.types[at].values),
    }));
    expect(clashes({ intents: withBuiltInPhrases(intents), types })).toEqual([]);
  });

  const { intents, types } = languageOf('en-US');
  const beside = (name, sample, slots = []) =>
    clashes({
      types,
      intents: [intents.find((each) => each.name === name), { name: 'Rival', slots, samples: [sample] }],
    });

  it('are found where plain words match a filled slot', () => {
    expect(beside('PlayIntent', 'play the ate of harts')).toEqual([
      '"play the ate of harts": PlayIntent and Rival',
    ]);
  });

  it('are found where two samples cut the same words differently', () => {
    const rank = [{ name: 'rank', type: 'RANK' }];
    expect(beside('BareMoveToIntent', 'discard pile {rank} on build one', rank)).toHaveLength(1);
    expect(beside('BareMoveToIntent', 'discard {rank} on build one', rank)).toEqual([]);
  });
});
