import type { Cell } from '../../../grid/cell';
import { minBy, must } from '../../../kernel/lists';
import type { Hero, Monster, State } from '../model/state';
import type { Quest } from '../quest/file/quest';
import { unlocked } from '../quest/laying';
import { questOf } from '../quest/library';
import { standingRoom } from '../rules/footing';
import { currentTurn } from '../rules/phases';
import type { Scene } from '../rules/scene';
import { woundsLeft } from '../rules/stats';
import type { Play } from './play';

const PLENTY = 20;

export const indexOf = (play: Play, id: number): number =>
  questOf(play.scene).areas.findIndex((area) => area.id === String(id));

export const isRevealed = (play: Play, id: number): boolean => !play.state.map.areas[indexOf(play, id)]?.hidden;

export const tagged = (play: Play, tag: string): Monster[] => play.state.monsters.filter((each) => each.tag === tag);

export const monstersIn = (play: Play, id: number): Monster[] =>
  play.state.monsters.filter((each) => play.scene.board.areaOf(play.scene.cellsOf(each)[0] ?? 0) === indexOf(play, id));

/** Starts hero A's turn if none is running, and gives whoever is acting an attack and all the movement that a test needs. */
export function refresh(play: Play): Play {
  if (play.decision.topic === 'next') play.declare('advance', 'A');
  return play.arrange((state) => {
    Object.assign(must(currentTurn(state), 'a turn'), { movement: PLENTY, attacks: 1 });
  });
}

const actor = (scene: Scene<State>): Hero => scene.hero(must(currentTurn(scene.state), 'a turn').figure);

/** Sets the acting hero down on the first of some spaces that is free, plain floor. Nothing is set off. */
function standOn(play: Play, among: (scene: Scene<State>) => readonly Cell[]): Play {
  return refresh(play).arrange((_, scene) => {
    const hero = actor(scene);
    const free = among(scene).filter(standingRoom(scene, hero));
    hero.at = must(free.find((cell) => !scene.board.terrainAt(cell)) ?? free[0], 'a free space');
  });
}

export const standBeside = (play: Play, cell: Cell): Play => standOn(play, ({ board }) => board.grid.neighbours(cell));

export const stepOnto = (play: Play, cell: Cell): Play => standBeside(play, cell).answer(`move:${cell}`);

/** The hero goes to a door, and opens it if it can be opened. */
export function tryDoor(play: Play, id: string): Play {
  standOn(play, ({ state }) =>
    must(
      state.map.doors.find((door) => door.id === id),
      `the door ${id}`,
    ).cells.slice(),
  );
  return play.keys.includes(`door:${id}`) ? play.answer(`door:${id}`) : play;
}

function stepsBetweenAreas({ doors, links }: Quest, goal: number): Map<number, number> {
  const steps = new Map([[goal, 0]]);
  for (const [area, far] of steps)
    for (const { between } of [...doors, ...links])
      if (between.includes(area)) for (const other of between) if (!steps.has(other)) steps.set(other, far + 1);
  return steps;
}

/** Takes every monster off the map but those that triggers know. */
export const clear = (play: Play): Play =>
  play.arrange((state) => {
    state.monsters = state.monsters.filter(({ tag }) => tag);
  });

/** The hero opens each door and takes each stair on the way to an area, locked or not, and clears all but that area. */
export function explore(play: Play, id: number): Play {
  const quest = questOf(play.scene);
  const steps = stepsBetweenAreas(quest, indexOf(play, id));
  while (!isRevealed(play, id)) {
    const isHidden = (area: number): boolean => play.state.map.areas[area]?.hidden === true;
    const ways = [...quest.doors, ...quest.links].filter(({ between }) => between.filter(isHidden).length === 1);
    const way = must(
      minBy(ways, ({ between }) => steps.get(between.find(isHidden) ?? 0) ?? 0),
      'a way on',
    );
    clear(refresh(play));
    if ('ends' in way) stepOnto(play, must(way.ends[isHidden(way.between[0]) ? 1 : 0][0], 'a stair'));
    else {
      play.arrange((state) => {
        const doors = state.map.doors.map((door) => (door.id === way.id ? unlocked(door) : door));
        state.map = { ...state.map, doors };
      });
      tryDoor(play, way.id);
    }
  }
  return play;
}

/** The acting hero shoots a monster that has 1 wound left, with a shot that no armor, range or Fear stops. */
export function slay(play: Play, { id }: Monster): Play {
  const victim = (scene: Scene<State>): Monster => must(scene.figure(id) as Monster | undefined, `the monster ${id}`);
  standOn(play, (scene) => scene.cellsOf(victim(scene)).flatMap((cell) => scene.board.grid.neighbours(cell)));
  play.arrange((_, scene) => {
    victim(scene).wounds += woundsLeft(scene, victim(scene)) - 1;
    const hero = actor(scene);
    hero.equipped = ['crossbow'];
    hero.boons = [{ card: 'test', until: 'leaving', gives: { pierce: 20, range: 5, surges: 2 } }];
  });
  return play.attack(id, 'crossbow');
}

/** Ends every turn that is left in the round, the overlord's too, up to the first question of another kind. */
export function passRound(play: Play): Play {
  const { round } = play.state;
  while (play.state.round === round && ['next', 'turn', 'overlord'].includes(play.open[0]?.topic ?? ''))
    play.answer('end');
  return play;
}

/** Takes the suggested answer for as long as the overlord is asked to place something. */
export function letOverlordPlace(play: Play): Play {
  while (play.open[0]?.seat === 'overlord' && play.decision.topic !== 'overlord') play.answer(play.decision.suggested);
  return play;
}
