export const STACK_NAME = 'SpokenSolitaire';

/**
 * The name of both the function and the table. It is fixed so that a stack made again answers at the
 * address that Alexa already has, and finds the games that the last one left.
 */
export const RESOURCE_NAME = 'spoken-solitaire';

/** CloudFormation keeps a parameter's value until it is given another, so a deployment need not repeat them. */
export const PARAMETERS = { skillId: 'SkillId', alarmEmail: 'AlarmEmail', promotion: 'Promotion' } as const;

/** `development` follows every deployment, and `live` moves only on a promotion. */
export type AliasName = 'development' | 'live';

export const SKILL_ID_PATTERN = /^amzn1\.ask\.skill\.[0-9a-f-]+$/;
