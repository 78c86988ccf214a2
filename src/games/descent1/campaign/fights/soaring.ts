import { spacesBetween } from '../../../../grid/cell';
import { type Flow, NOTHING } from '../../../../kernel/flow';
import { removeOne, sumBy } from '../../../../kernel/lists';
import type { Hooks, Offer, WindowTable } from '../../model/hooks';
import type { Figure } from '../../model/state';
import { faceOf } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { addBoon } from '../../rules/holdings';
import { slotOf } from '../../rules/hook-index';
import { turnOf } from '../../rules/phases';
import type { Scene } from '../../rules/scene';
import { plansFor } from '../../rules/targets';
import { attackRanks } from '../../rules/weapons';

const HEIGHT = 4;
const SWOOPING = 'swooping';
const LANDED = 'Landed';

const printed = (scene: Scene, figure: Figure, keyword: 'fly' | 'soar' | 'shadowcloak'): number =>
  scene.profile(figure).ranks[slotOf('modify', keyword)] ?? 0;

/** Outdoors, a monster with Fly or Soar has both, unless it has landed. */
function soars(scene: Scene, figure: Figure): boolean {
  if (figure.kind !== 'monster' || printed(scene, figure, 'fly') + printed(scene, figure, 'soar') <= 0) return false;
  return !figure.boons.some(({ card }) => card === LANDED);
}

/** To strike in melee it has to come down, so that needs no asking. */
function isSwooping({ state }: Scene, figure: Figure): boolean {
  const strikes = state.attacks.some(({ attacker, type }) => attacker === figure.id && type === 'melee');
  return strikes || (turnOf(state, figure)?.notes.includes(SWOOPING) ?? false);
}

const isAloft = (scene: Scene, figure: Figure): boolean => soars(scene, figure) && !isSwooping(scene, figure);

export function soaringOffers(game: Dungeon, { figure, turn }: WindowTable['turn']): Offer[] {
  if (!isAloft(game, figure) || turn.stage !== 'act') return [];
  const offer = (key: string, label: string, act: () => unknown, advised = false): Offer => ({
    key: `use:${key}`,
    label,
    action: { type: 'use', card: 'soar' },
    advised,
    run() {
      act();
      game.used(figure, 'soar', `${key}s`);
      return NOTHING;
    },
  });
  const land = offer('land', 'Land until its next turn', () =>
    addBoon(game, figure, { card: LANDED, until: 'next-turn' }),
  );
  if (turn.attacks === 0 || game.content.monsters[figure.card]?.type === 'melee') return [land];
  const hasShot = !game.has(figure, 'breath') && plansFor(game, figure).length > 0;
  return [offer('swoop', 'Swoop for its next attack', () => turn.notes.push(SWOOPING), hasShot), land];
}

/** An area reaches a soarer only if the roll has the range to spare. */
function spareTheHigh(game: Dungeon, { figure: attacker, attack, victims, spareRange }: WindowTable['hit']): Flow {
  const high = victims.filter(
    (victim) => isAloft(game, victim) && (victim.id !== attack.target || attack.distance === 0),
  );
  if (high.length === 0) return NOTHING;
  const rolled =
    sumBy(attack.rolled, (die) => faceOf(game.content, die).range ?? 0) +
    (attackRanks(game, attacker, attack).range ?? 0);
  const range = attack.distance > 0 ? attack.distance + spareRange : rolled;
  for (const victim of high) {
    if (range >= HEIGHT + (attack.distance > 0 ? spacesBetween(attack.from, attack.cell) : 0)) continue;
    attack.spared.push(victim.id);
    game.note(`${game.nameOf(victim)} is too high to be caught.`);
  }
  return NOTHING;
}

export const soaring = {
  modify: {
    aloft: (height, { figure }, scene) => (isAloft(scene, figure) ? HEIGHT : height),
    fly: (rank, { figure }, scene) => (figure.kind === 'monster' ? Number(soars(scene, figure)) : rank),
    shadowcloak: (rank, { figure }, scene) => (soars(scene, figure) ? printed(scene, figure, 'shadowcloak') : rank),
    exposed: (exposed, { figure, plan, attacker }, scene) =>
      exposed && (plan.type !== 'melee' || !isAloft(scene, figure) || soars(scene, attacker)),
  },
  on: {
    hit: spareTheHigh,
    attacked({ state }, { figure }) {
      removeOne(turnOf(state, figure)?.notes ?? [], SWOOPING);
      return NOTHING;
    },
  },
} satisfies Hooks<undefined>;
