import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { BUILT_INS, LOCALES } from '../../lambda/hearing/intents.ts';
import { modelFiles } from '../../lambda/hearing/model.ts';
import { VOCABULARIES } from '../../lambda/play/games.ts';
import { allExamples } from '../../lambda/speech/help.ts';

const modelText = (locale) => readFileSync(new URL(`../../models/${locale}.json`, import.meta.url), 'utf8');

const spec = createRequire(import.meta.url).resolve('ask-smapi-model/spec.json');
const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false });
const { definitions } = JSON.parse(readFileSync(spec, 'utf8'));
// The package demands synonyms of every value, but Amazon's "Interaction Model Schemas" page makes them optional.
definitions['v1.skill.interactionModel.TypeValueObject'].required = ['value'];
ajv.addSchema({ definitions }, 'smapi');

function schemaFaults(model) {
  return ajv.validate('smapi#/definitions/v1.skill.interactionModel.InteractionModelData', model)
    ? []
    : ajv.errors;
}

const generated = modelFiles(VOCABULARIES, allExamples());
const repeated = (items) => items.filter((item, at) => items.indexOf(item) !== at);

describe.each(LOCALES)('the %s model', (locale) => {
  const model = JSON.parse(modelText(locale));
  const { invocationName, intents, types } = model.interactionModel.languageModel;
  const own = intents.filter(({ name }) => !name.startsWith('AMAZON.'));
  const values = types.flatMap((type) => type.values.map(({ name }) => name.value));

  it('is what the grammar generates (npm run generate)', () => {
    expect(modelText(locale) === generated.get(locale)).toBe(true);
  });

  it("fits Amazon's schema, which a wrong field does not", () => {
    expect(schemaFaults(model)).toEqual([]);
    expect(schemaFaults({ interactionModel: { languageModel: { intents: 'some' } } })).not.toEqual([]);
  });

  it('is small', () => {
    expect(Buffer.byteLength(modelText(locale))).toBeLessThan(500_000);
    expect(intents.length).toBeLessThanOrEqual(30);
  });

  it('has the invocation name and the intents that Amazon requires, and no fallback', () => {
    const names = intents.map(({ name }) => name);
    expect(invocationName).toBe('spoken solitaire');
    expect(names).toEqual(
      expect.arrayContaining(
        ['Stop', 'Cancel', 'Help', 'NavigateHome'].map((name) => `AMAZON.${name}Intent`),
      ),
    );
    expect(names).not.toContain('AMAZON.FallbackIntent');
  });

  it('takes the whole sentence in the one slot of each of its own intents, and has no word outside a slot', () => {
    for (const { slots, samples } of own) expect(samples).toEqual(slots.map(({ name }) => `{${name}}`));
    expect(own.map(({ slots }) => slots[0].type)).toEqual(types.map(({ name }) => name));
    expect(repeated(own.map(({ slots }) => slots[0].name))).toEqual([]);
    expect(intents.filter((intent) => !own.includes(intent)).flatMap(({ samples }) => samples)).toEqual([]);
  });

  it('has sentences of every length from one word to twenty, in plain letters', () => {
    expect(new Set(values.map((value) => value.split(' ').length))).toEqual(
      new Set(Array.from({ length: 20 }, (_, at) => at + 1)),
    );
    expect(values.filter((value) => !/^[a-z' ]{1,140}$/.test(value))).toEqual([]);
    expect(values.filter((value) => value.startsWith("don't ")).length).toBeGreaterThan(5);
  });

  it("gives no phrase to two intents, and has none of another maker's name", () => {
    expect(repeated([...values, ...Object.values(BUILT_INS).flatMap(({ phrases }) => phrases)])).toEqual([]);
    expect(values.filter((value) => /skip ?bo/.test(value))).toEqual([]);
  });
});
