import type { Ask, Skill } from './ask.ts';
import { type Home, homeOf } from './endpoint.ts';
import { Stop } from './shell.ts';
import { readState, STATES_FILE } from './skill-package.ts';

export interface ExistingSkill {
  readonly id: string;
  /** Undefined until the skill has been pointed at this project's function. */
  readonly home: Home | undefined;
  readonly privacyUrl: string | undefined;
  /** Amazon lets nobody edit a skill that it is reviewing. */
  readonly inReview: boolean;
  /** The stages that players have, or will have with no further upload. */
  readonly submittedStages: readonly string[];
}

interface Clues {
  readonly root: string;
  readonly names: readonly string[];
  /** From --skill-id. */
  readonly chosenId: string | undefined;
}

/** `ask` notes a new skill's id only if it lives to see the upload succeed, but notes the upload at once. */
async function rememberedId(ask: Ask, root: string): Promise<string | undefined> {
  const { skillId, skillMetadata } = readState(root, ask.profile);
  if (skillId || !skillMetadata?.lastImportId) return skillId;
  const upload = await ask.importStatus(skillMetadata.lastImportId);
  if (upload?.status === 'IN_PROGRESS') {
    throw new Stop('Alexa is still building the skill from the last deployment. Try again in a few minutes.');
  }
  // A failed upload can report the id of a skill that was never made.
  return upload?.status === 'SUCCEEDED' ? upload.skill?.skillId : undefined;
}

export async function findId(
  ask: Ask,
  skills: readonly Skill[],
  { root, names, chosenId }: Clues,
): Promise<string | undefined> {
  const known = chosenId ?? (await rememberedId(ask, root));
  if (known) {
    if (skills.some(({ skillId }) => skillId === known)) return known;
    const remedy = chosenId
      ? 'Check --skill-id.'
      : `If it is new, wait a minute. If you deleted it, remove ${STATES_FILE} to make another.`;
    throw new Stop(
      `The Alexa developer account of the profile "${ask.profile}" has no skill ${known}. ${remedy}`,
    );
  }

  const namesakes = skills.filter((skill) =>
    Object.values(skill.nameByLocale).some((name) => names.includes(name)),
  );
  const ids = [...new Set(namesakes.map(({ skillId }) => skillId))];
  if (ids.length > 1) {
    throw new Stop(`Several skills are called ${names[0]}. Choose one with --skill-id:\n${ids.join('\n')}`);
  }
  return ids[0];
}

/**
 * The skill that an earlier deployment made, from this checkout or any other.
 * Undefined only when Alexa has confirmed that there is none; any doubt stops the deployment.
 */
export async function findSkill(ask: Ask, clues: Clues): Promise<ExistingSkill | undefined> {
  const skills = await ask.listSkills();
  const id = await findId(ask, skills, clues);
  if (!id) return undefined;
  const { endpoint, privacyUrl } = await ask.addressesOf(id);
  const home = endpoint ? homeOf(endpoint) : undefined;
  if (endpoint && !home && !clues.chosenId) {
    throw new Stop(
      `The skill ${id} answers from ${endpoint}, which this command did not deploy. ` +
        `To replace its contents, add --skill-id ${id}.`,
    );
  }
  const stages = skills.filter(({ skillId }) => skillId === id);
  const inReview = stages.some(({ publicationStatus }) => publicationStatus === 'CERTIFICATION');
  const submittedStages = stages
    .map(({ stage }) => stage)
    .filter((stage) => inReview || stage !== 'development');
  return { id, home, privacyUrl, inReview, submittedStages };
}
