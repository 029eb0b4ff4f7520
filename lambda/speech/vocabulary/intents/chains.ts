const NAME = '[play|play the] {first}';
const NAME_TO = `${NAME} on {place}`;
const STEP = '[play|play the|use the|put the|the] {step}';
const STEP_TO = '[play|play the|move the] {step} (on|to) {place}';

const THEN_NAME = 'then [the|my|play the|play my|play off my] {second}';
const THEN_NAME_TO = 'then [the] {second} on {secondPlace}';
const THEN_STEP = 'then [the|play the] {secondStep}';
const THEN_STEP_TO = 'then [the] {secondStep} on {secondPlace}';
const THEN_DISCARD = '(then|and) discard (the|my) {card}';
const THEN_DISCARD_TO = 'then (discard the|discard my|toss the) {card} on {secondPlace}';

/** Two moves, of which one is a step (see `slots/steps.ts`) or a discard on a named pile; and three or four moves. */
export const CHAINS = {
  NameThenStepIntent: [`${NAME} ${THEN_STEP}`],
  NameThenStepToIntent: [`${NAME} ${THEN_STEP_TO}`],
  NameThenDiscardToIntent: [`${NAME} ${THEN_DISCARD_TO}`],
  NameToThenStepIntent: [`${NAME_TO} ${THEN_STEP}`],
  NameToThenStepToIntent: [`${NAME_TO} ${THEN_STEP_TO}`],
  NameToThenDiscardToIntent: [`${NAME_TO} ${THEN_DISCARD_TO}`],
  StepThenNameIntent: [`${STEP} ${THEN_NAME}`],
  StepThenNameToIntent: [`${STEP} ${THEN_NAME_TO}`],
  StepThenStepIntent: [`${STEP} ${THEN_STEP}`],
  StepThenStepToIntent: [`${STEP} ${THEN_STEP_TO}`],
  StepThenDiscardIntent: [`${STEP} ${THEN_DISCARD}`],
  StepThenDiscardToIntent: [`${STEP} ${THEN_DISCARD_TO}`],
  StepToThenNameIntent: [`${STEP_TO} ${THEN_NAME}`],
  StepToThenNameToIntent: [`${STEP_TO} ${THEN_NAME_TO}`],
  StepToThenStepIntent: [`${STEP_TO} ${THEN_STEP}`],
  StepToThenStepToIntent: [`${STEP_TO} ${THEN_STEP_TO}`],
  StepToThenDiscardIntent: [`${STEP_TO} ${THEN_DISCARD}`],
  StepToThenDiscardToIntent: [`${STEP_TO} ${THEN_DISCARD_TO}`],
  ThreeLinksIntent: [
    '[play] {link} (then|and) {secondLink} (then|and|and then) [my] {thirdLink}',
    '(play|put) (the|my) {link} (then|and) the {secondLink} (then|and) (the|my) {thirdLink}',
    'play the {link} then play the {secondLink} then play my {thirdLink}',
  ],
  FourLinksIntent: [
    '[play] {link} then {secondLink} then {thirdLink} (then|and) [my] {fourthLink}',
    'play the {link} then play the {secondLink} then {thirdLink} then {fourthLink}',
  ],
} as const;
