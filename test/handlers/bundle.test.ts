import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { VirtualAlexa } from 'virtual-alexa';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startLambda } from '../../bench/service/lambda-process.ts';
import { readPhrasings } from '../../bench/understanding/phrasings.ts';
import { GAME_LIST } from '../../lambda/games/index.ts';
import { moveCount } from '../../lambda/play/history.ts';
import { savedGame } from '../../lambda/play/player.ts';
import { SKILL_ID } from '../../local/echo/envelope.ts';
import { bundleLambda } from '../../scripts/lambda-bundle.ts';
import { FAULTS } from '../store/proxy.ts';
import { device, playing, rig, SCREEN } from './rig.ts';

// Outside the checkout, where no node_modules can make up for something left out of the bundle.
const folder = await mkdtemp(join(tmpdir(), 'bundle-'));
const bundle = join(folder, 'index.mjs');
const running = [];

beforeAll(() => bundleLambda(bundle));
afterEach(() => Promise.all(running.splice(0).map((lambda) => lambda.kill())));
afterAll(() => rm(folder, { recursive: true }));

function deploy(change = {}) {
  const variables = { TABLE_NAME: rig.table.name, SKILL_ID, AWS_ENDPOINT_URL_DYNAMODB: rig.proxy.endpoint };
  const lambda = startLambda(bundle, { ...variables, ...change });
  running.push(lambda);
  return lambda;
}

/** Makes the clock of a process run twenty times as fast. */
const HASTE = `--import=data:text/javascript,${encodeURIComponent(`
const wait = setTimeout;
const now = performance.now.bind(performance);
globalThis.setTimeout = (then, ms, ...rest) => wait(then, ms / 20, ...rest);
performance.now = () => now() * 20;
`)}`;

/** Logs the name of each part of the bundle as it is compiled. */
const TELL_PARTS = `--import=data:text/javascript,${encodeURIComponent(`
import vm from 'node:vm';
const run = vm.runInThisContext;
// With the clock stopped, no search is cut short on a busy machine.
performance.now = () => 0;
vm.runInThisContext = (code, part) => (console.log(JSON.stringify({ part })), run(code, part));
`)}`;

const partsIn = (lambda) => lambda.logLines.flatMap((line) => JSON.parse(line).part ?? []);

const speechOf = ({ response }) => response.outputSpeech.ssml;

describe('the deployed bundle', () => {
  test.each([
    ['SKILL_ID', undefined, 'SKILL_ID is not set'],
    ['SKILL_ID', ' ', 'SKILL_ID is not set'],
    ['TABLE_NAME', undefined, 'TABLE_NAME is not set'],
    ['SKILL_ID', 'amzn1.ask.skill.other', 'another skill'],
  ])('refuses to run when %s is %j', async (name, value, cause) => {
    const echo = await playing();
    await expect(deploy({ [name]: value }).invoke(echo.envelope('draw'))).rejects.toThrow(cause);
    expect(rig.proxy.calls).toEqual([]);
  });

  test('has saved each move that it announced when it is killed, and logs a JSON line for each', async () => {
    const echo = await playing();
    const lambda = deploy();
    for (let made = 0; made < 3; made++) await lambda.invoke(echo.envelope('draw'));
    await lambda.kill();
    expect(await echo.moves()).toBe(3);
    expect(lambda.logLines.map((line) => JSON.parse(line).command)).toEqual(['draw', 'draw', 'draw']);
    expect(speechOf(await deploy().invoke(echo.envelope('how many cards are in the waste')))).toMatch(
      /three/i,
    );
  });

  test('rides out a throttled read, and deletes the games when the skill is disabled', async () => {
    const echo = await playing();
    const lambda = deploy();
    rig.proxy.plan('GetItem', [FAULTS.throttle]);
    await lambda.invoke(echo.envelope('draw'));
    expect(await echo.moves()).toBe(1);
    await lambda.invoke(echo.envelope({ type: 'AlexaSkillEvent.SkillDisabled' }));
    expect(await echo.item()).toBeUndefined();
  });

  test.each(GAME_LIST.slice(0, 3))('compiles $name alone to answer at its table', async ({ id, name }) => {
    const first = device();
    await first.say(`play ${name} deal number 42`);
    const deployed = deploy({ NODE_OPTIONS: TELL_PARTS });
    expect((await device({ userId: first.userId, deployed }).launch()).speech).toMatch(/^(?!Sorry).*\?$/);
    await deployed.kill();
    expect(partsIn(deployed).filter((part) => !part.startsWith('./chunk'))).toEqual([
      './index.js',
      `./games-${id}-index.js`,
    ]);
  });

  test('says and draws what the source does, with every part compiled on the way', async () => {
    const deployed = deploy({ NODE_OPTIONS: TELL_PARTS });
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => clock.mockRestore());
    const [source, bundled] = [device({ viewport: SCREEN }), device({ viewport: SCREEN, deployed })];
    const lines = GAME_LIST.flatMap(({ name }) => [`play ${name} deal number 42`, 'hint', 'do it']);
    for (const line of [...lines, 'play klondike', 'where did i go wrong', 'remind me what the score is']) {
      const [expected, got] = await Promise.all([source.say(line), bundled.say(line)]);
      expect([got.speech, got.directives], line).toEqual([expected.speech, expected.directives]);
    }
    await bundled.touch([0, 'press', 'hint']);
    await bundled.say('open a room for hearts');
    const code = (await bundled.player()).friends.at;
    const guest = device({ deployed });
    for (const line of [`join room ${[...code].join(' ')}`, 'leave the room']) await guest.say(line);
    for (const line of ['start the game', 'what did i miss', 'three people for hearts'])
      await bundled.say(line);
    await deployed.kill();
    expect(deployed.logLines.filter((line) => JSON.parse(line).Faults > 0)).toEqual([]);
    const parts = (await readFile(bundle, 'utf8')).match(/(?<=^\/\/)\.\/\S+/gm);
    expect(parts.filter((part) => !partsIn(deployed).includes(part))).toEqual([]);
  });

  test.each(['cat and mouse', 'klondike', 'hearts'])('understands as the source does in %s', async (game) => {
    const deployed = deploy();
    const [source, bundled] = [device(), device({ deployed })];
    const id = game.replaceAll(' ', '-');
    const lines = ['loose-piles', 'loose-hands']
      .flatMap((file) =>
        readPhrasings(new URL(`../../bench/understanding/training/${file}.tsv`, import.meta.url)),
      )
      .filter(
        ({ situation, meanings }) => situation?.game === id && /^(move|pass|ask (?!fits))/.test(meanings[0]),
      );
    const sample = lines.filter((_, at) => at % Math.ceil(lines.length / 40) === 0).map(({ said }) => said);
    expect(sample.length).toBeGreaterThan(30);
    for (const line of [`play ${game} deal number 42`, 'easy opponents', 'discard the one', ...sample]) {
      const [expected, got] = await Promise.all([source.say(line), bundled.say(line)]);
      expect(got.speech, line).toBe(expected.speech);
    }
  });

  test('apologises when the database never answers', async () => {
    const echo = await playing();
    rig.proxy.plan('GetItem', [], FAULTS.hang);
    expect(speechOf(await deploy({ NODE_OPTIONS: HASTE }).invoke(echo.envelope('draw')))).toContain(
      "Sorry, I can't reach",
    );
  });

  test('plays a turn of Cat and Mouse with virtual-alexa', async () => {
    const lambda = deploy();
    const alexa = VirtualAlexa.Builder()
      .handler((event, _, done) => lambda.invoke(event).then((reply) => done(null, reply), done))
      .interactionModelFile('models/en-US.json')
      .applicationID(SKILL_ID)
      .create();
    const game = async () =>
      savedGame(await rig.table.store.readPlayer(alexa.context().user().id()), 'cat-and-mouse');

    expect(speechOf(await alexa.launch())).toContain('Cat and Mouse');
    await alexa.utter('play cat and mouse');
    const card = (await game()).table.players[0].hand.find((face) => face !== 'W');
    const word = 'one two three four five six seven eight nine ten eleven twelve'.split(' ')[card - 1];
    expect(speechOf(await alexa.intend('MakeMoveIntent', { move: `discard the ${word}` }))).toContain(
      'Mouse',
    );
    const after = await game();
    expect(after.steps[0][0]).toMatchObject({ kind: 'discard', card });
    expect(moveCount(after)).toBeGreaterThan(1);
    expect(after.table.turn).toBe(0);
  });
});
