import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { layOut, readSkillPackage } from '../../infra/deploy/skill-package.ts';
import { LOCALES } from '../../lambda/hearing/intents.ts';
import { endpointIn, openCheckout, PROJECT, readJson } from './checkout.ts';

const { manifest } = readJson(PROJECT, 'skill.json');
const listings = manifest.publishingInformation.locales;

const { definitions } = readJson(PROJECT, 'node_modules/ask-smapi-model/spec.json');
// Amazon's schema lets unknown fields through, so a misspelt one would pass.
for (const definition of Object.values(definitions)) {
  if (definition.properties && !definition.discriminator) definition.additionalProperties ??= false;
}
const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false });
ajv.addSchema({ definitions }, 'smapi');

function faultsIn(value, type = 'SkillManifestEnvelope') {
  return ajv.validate(`smapi#/definitions/v1.skill.Manifest.${type}`, value) ? [] : ajv.errors;
}

describe('the manifest', () => {
  it("fits Amazon's schema, which a misspelling does not", () => {
    expect(faultsIn({ manifest })).toEqual([]);
    expect(faultsIn({ manifest: { ...manifest, event: {} } })).not.toEqual([]);
  });

  it.each([
    ['before it has an endpoint', { endpoint: undefined, privacyUrl: undefined }],
    ['when complete', { endpoint: endpointIn('us-west-2'), privacyUrl: 'https://example.com/privacy' }],
  ])('fits the schema as it is uploaded %s', (_, addresses) => {
    const { root } = openCheckout();
    layOut(root, readSkillPackage(root), addresses);
    const uploaded = readJson(root, 'skill-package/skill.json');
    expect(faultsIn(uploaded)).toEqual([]);
    expect(uploaded.manifest.apis.custom.endpoint?.uri).toBe(addresses.endpoint);
    expect(uploaded.manifest.events?.endpoint.uri).toBe(addresses.endpoint);
  });

  it('lists each locale that has a model', () => {
    expect(Object.keys(listings).sort()).toEqual([...LOCALES].sort());
  });

  it('declares the screen for round and rectangular devices', () => {
    const [screen] = manifest.apis.custom.interfaces;
    expect(screen.type).toBe('ALEXA_PRESENTATION_APL');
    expect(faultsIn(screen, 'AlexaPresentationAplInterface')).toEqual([]);
    const kinds = new Set(screen.supportedViewports.map(({ mode, shape }) => `${mode} ${shape}`));
    expect([...kinds]).toEqual(['HUB ROUND', 'HUB RECTANGLE', 'TV RECTANGLE']);
  });

  it('asks to hear when a player disables the skill, and for no permission', () => {
    expect(manifest.events.subscriptions).toEqual([{ eventName: 'SKILL_DISABLED' }]);
    expect(manifest.permissions).toBeUndefined();
  });

  it('answers the questions that publishing asks', () => {
    expect(manifest.publishingInformation).toMatchObject({ category: 'GAMES', isAvailableWorldwide: true });
    expect(manifest.publishingInformation.testingInstructions).toContain('Spoken Solitaire');
    expect(manifest.privacyAndCompliance).toEqual({
      allowsPurchases: false,
      usesPersonalInfo: true,
      isChildDirected: false,
      containsAds: false,
      isExportCompliant: true,
    });
  });
});

describe.each(LOCALES)('the %s listing', (locale) => {
  const listing = listings[locale];

  it('is whole, and within the limits', () => {
    expect(listing.summary).toMatch(/^.{1,160}$/);
    expect(listing.description).toMatch(/^.{1,4000}$/s);
    expect(listing.examplePhrases).toHaveLength(3);
    expect(listing.keywords.length).toBeLessThanOrEqual(30);
    expect(listing.keywords).toContain('klondike');
  });

  it('has the name that opens the skill', () => {
    const { invocationName } = readJson(PROJECT, `models/${locale}.json`).interactionModel.languageModel;
    expect(listing.name.toLowerCase()).toBe(invocationName);
    expect(listing.examplePhrases[0]).toBe(`Alexa, open ${listing.name}`);
  });

  it.each([
    ['smallIconUri', 108],
    ['largeIconUri', 512],
  ])('has a %s of %i pixels square', (field, size) => {
    const png = readFileSync(join(PROJECT, listing[field].replace('file://', '')));
    expect([png.toString('ascii', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      'PNG',
      size,
      size,
    ]);
  });
});
