import { describe, expect, it } from 'vitest';
import { xOf } from '../../../../grid/cell';
import { doorstep, openDoor, roomFile, WALL_OF_A_HERO } from '../../testing/quest';

const two = { A: WALL_OF_A_HERO, B: WALL_OF_A_HERO };
const some = (monster, count) => ({ monster, count });
const closet = roomFile('closet', '#XX#\n....\n....\n#EE#');
const spawned = (monsters, options) => openDoor(doorstep({ monsters, ...options }));
const standing = ({ state, scene }) =>
  state.monsters.map(
    (monster) => `${monster.card} ${Math.min(...state.heroes.map((hero) => scene.distance(hero, monster)))}`,
  );

describe('placing monsters', () => {
  it("counts h as the heroes, under a printed maximum, as in the rulebook's example [DQ-spawn-quantity]", () => {
    const groups = [
      { monster: 'ferrox', count: 1, perHero: 1, max: 3 },
      { monster: 'skeleton', count: 3, perHero: 1 },
    ];
    const count = (heroes) =>
      ['ferrox', 'skeleton'].map(
        (card) => spawned(groups, { heroes }).state.monsters.filter((monster) => monster.card === card).length,
      );
    expect(count(two)).toEqual([3, 5]);
    expect(count({ ...two, D: WALL_OF_A_HERO, E: WALL_OF_A_HERO })).toEqual([3, 7]);
  });

  it('places more than the box has figures for [DQ-spawn-no-supply-limit]', () => {
    expect(spawned([some('medusa', 7)]).state.monsters).toHaveLength(7);
  });

  it('puts melee groups first, at range 4, and each later group 3 behind [DQ-place-order] [DQ-place-distance]', () => {
    expect(standing(spawned([some('skeleton', 1), some('beastman', 2), some('kobold', 1)]))).toEqual([
      'beastman 4',
      'beastman 4',
      'kobold 7',
      'skeleton 10',
    ]);
  });

  it('spreads a group as far as its range allows [DQ-place-spread]', () => {
    const [, first, second] = spawned([some('kobold', 1), some('skeleton', 2)]).state.monsters;
    expect(Math.abs(xOf(first.at) - xOf(second.at))).toBeGreaterThanOrEqual(6);
  });

  it('goes behind the heroes when short of room, then closes the gaps, then leaves the rest out [DQ-place-fallback]', () => {
    const groups = [some('beastman', 1), some('skeleton', 1)];
    const small = { room: 'closet', files: { closet } };
    const behind = spawned(groups, { ...small, depth: 4 });
    expect(standing(behind)).toEqual(['beastman 4', 'skeleton 4']);
    expect(behind.state.monsters.map(({ at }) => behind.scene.board.areaOf(at))).toEqual([1, 0]);
    expect(standing(spawned(groups, small))).toEqual(['beastman 4', 'skeleton 5']);
    const crowded = spawned([some('beastman', 12), some('kobold', 3)], small);
    expect(crowded.state.monsters).toHaveLength(12);
    expect(crowded.log).toContain('There is no room for the rest.');
  });

  it('treats Morph as melee only where it can stand at range 4 in sight [DQ-morph-choice]', () => {
    const groups = [some('skeleton', 1), some('chaos-beast', 1)];
    const open = spawned(groups);
    expect(standing(open)).toEqual(['chaos-beast 4', 'skeleton 7']);
    const attackType = (play) =>
      play
        .endRound()
        .endRound()
        .events.findLast(({ type, plan }) => type === 'attack' && plan.weapon.startsWith('morph')).plan.type;
    expect(attackType(open)).toBe('melee');

    const fog = roomFile('fog', `###XX###\n${'........\n'.repeat(8)}ffffffff\n###EE###`);
    expect(standing(spawned(groups, { room: 'fog', files: { fog } }))[0]).toBe('skeleton 4');
  });
});
