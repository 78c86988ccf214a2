import type { Seat } from '../../../kernel/decision';
import { ask, type Flow } from '../../../kernel/flow';
import { must, removeOne } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';
import { within } from '../geometry/point';
import type { Choice } from '../model/actions';
import type { Figure, Phase } from '../model/state';
import { acting, beginActivation, endActivation } from './activation';
import type { Battle } from './battle';
import { type Scene, total } from './scene';

const ESCORTS = 3;
const ESCORT_RANGE = 3;

/** One seat's part in one phase of a turn. */
export interface Squad extends Phase {
  kind: 'squad';
  seat: Seat;
  stage: 'wizard' | 'apprentice' | 'soldier';
  /** In a spellcaster's phase: who he is, who was near him as it began, and how many of them may still go. */
  escort?: { leader: string; near: string[]; left: number };
}

export interface Group extends Phase {
  kind: 'group';
  seat: Seat;
  members: string[];
  /** Those who have yet to take this half. */
  waiting: string[];
  half: 'move' | 'act';
}

const isReady = (scene: Scene, seat: Seat, figure: Figure): boolean =>
  figure.side === seat && !figure.activated && !scene.bar(figure, 'activate');

function followersOf(scene: Scene, seat: Seat, leader: Figure): Figure[] {
  return scene.figures.filter(
    (figure) =>
      figure !== leader &&
      (figure.role === 'soldier' || figure.role === 'creature') &&
      within(leader, figure, ESCORT_RANGE) &&
      isReady(scene, seat, figure) &&
      !scene.bar(figure, 'follow'),
  );
}

const activate = (figure: Figure): Choice => ({
  key: `activate:${figure.id}`,
  label: figure.name,
  action: { type: 'activate', figure: figure.id },
});

/** Who may go next, and who may lead a group, with whom and how many of them. */
function rollCall(
  scene: Scene,
  { seat, escort }: Squad,
): { ready: Figure[]; leaders: { leader: Figure; near: Figure[]; most: number }[] } {
  const all = scene.figures.filter((figure) => isReady(scene, seat, figure));
  if (!escort) {
    const leaders = all.flatMap((leader) => {
      const most = total(scene.parts('escorts', leader, {}));
      const near = most > 0 && !scene.bar(leader, 'lead') ? followersOf(scene, seat, leader) : [];
      return near.length > 0 ? { leader, near, most } : [];
    });
    return { ready: all, leaders };
  }
  const leader = all.find(({ id }) => id === escort.leader);
  const near = escort.left > 0 ? all.filter(({ id }) => escort.near.includes(id)) : [];
  const together = leader && near.length > 0 && escort.left === ESCORTS;
  return { ready: leader ? [leader, ...near] : near, leaders: together ? [{ leader, near, most: ESCORTS }] : [] };
}

function* formGroup(battle: Battle, seat: Seat, leader: Figure, near: readonly Figure[], most: number): Flow {
  const options = near.map((figure) => ({ ...activate(figure), key: figure.id }));
  const max = Math.min(most, near.length);
  const prompt = `Who goes with ${leader.name}? Choose up to ${max}.`;
  const suggested = options.slice(0, max).map(({ key }) => key);
  const chosen = yield* ask({ kind: 'some', seat, topic: 'group', prompt, options, min: 1, max, suggested });
  yield* battle.open('leading', leader, { followers: chosen.length });
  const members = [leader.id, ...chosen];
  battle.say(`${leader.name} leads a group activation.`);
  const group: Group = { kind: 'group', seat, members, waiting: [...members], half: 'move' };
  battle.push(group);
}

function begin(battle: Battle, phase: Squad): void {
  const { seat, stage } = phase;
  battle.field.stage = stage;
  const leader = battle.figures.find(({ role, side }) => role === stage && side === seat);
  if (!leader) {
    battle.finish(phase);
    return;
  }
  phase.escort = { leader: leader.id, near: followersOf(battle, seat, leader).map(({ id }) => id), left: ESCORTS };
}

export function* runSquad(battle: Battle, phase: Squad): Flow {
  const { seat, stage, escort } = phase;
  if (stage !== 'soldier' && !escort) {
    begin(battle, phase);
    return;
  }
  battle.field.stage = stage;
  const { ready, leaders } = rollCall(battle, phase);
  const [first] = ready;
  if (!first) {
    battle.finish(phase);
    return;
  }

  // A spellcaster must go in his own phase, but his escort may wait for a later one.
  const due = escort ? ready.filter(({ id }) => id === escort.leader) : ready;
  const groups = leaders.map(
    ({ leader }): Choice => ({
      key: `group:${leader.id}`,
      label: `Group activation with ${leader.name}`,
      action: { type: 'use', figure: leader.id },
    }),
  );
  const end: Choice = {
    key: 'end',
    label: due.length > 0 ? `End the ${stage} phase` : 'Leave the others for later',
    action: { type: 'end' },
  };
  const alone = ready.length === 1 && due.length === 1;
  const options = [...ready.map(activate), ...groups, ...(alone ? [] : [end])];
  const may =
    escort && escort.left > 0 && ready.length > due.length
      ? ` Up to ${plural(escort.left, 'soldier')} within 3″ of their leader may go too.`
      : '';
  const prompt = `The ${stage} phase: who goes next?${may}`;
  const key = yield* ask({ kind: 'one', seat, topic: 'next', prompt, options, suggested: activate(first).key });

  const figure = ready.find((candidate) => activate(candidate).key === key);
  const group = leaders.find(({ leader }) => key === `group:${leader.id}`);
  if (figure) {
    if (escort && figure.id === escort.leader) escort.leader = '';
    else if (escort) escort.left--;
    battle.push(acting(figure));
  } else if (group) {
    if (escort) battle.finish(phase);
    yield* formGroup(battle, seat, group.leader, group.near, group.most);
  } else {
    battle.finish(phase);
    // Doing nothing is still an activation, for whatever begins or ends with one.
    for (const idler of due) {
      if (battle.isHere(idler)) yield* beginActivation(battle, idler);
      yield* endActivation(battle, idler);
    }
  }
}

/** All of a group move, in any order, and then all of them take their second actions. */
export function* runGroup(battle: Battle, phase: Group): Flow {
  const { seat, half } = phase;
  const present = phase.waiting.flatMap((id) => battle.find(id) ?? []);
  // One who has changed sides is no longer of the group.
  for (const figure of present) if (figure.side !== seat && figure.activation) yield* endActivation(battle, figure);
  const waiting = present.filter((figure) => figure.side === seat && battle.isHere(figure));
  if (waiting.length === 0) {
    if (half === 'act') {
      battle.finish(phase);
      return;
    }
    phase.half = 'act';
    phase.waiting = [...phase.members];
    return;
  }
  const options = waiting.map(activate);
  const prompt = half === 'move' ? 'The group moves. Who is next?' : 'The group acts. Who is next?';
  const key = yield* ask({
    kind: 'one',
    seat,
    topic: 'next',
    prompt,
    options,
    suggested: must(options[0], 'a figure').key,
  });
  const figure = must(
    waiting.find((candidate) => activate(candidate).key === key),
    'a figure',
  );
  removeOne(phase.waiting, figure.id);
  battle.push(acting(figure, half === 'move'));
}
