// Rules that stay in force for a whole map. Each lies on the figures that it now applies to as a boon, so the odds and
// the figure's sheet show it.
import type { Flow } from '../../../kernel/flow';
import type { Boon, Figure } from '../model/state';
import type { RuleInForce } from '../model/story';
import type { Dungeon } from '../rules/dungeon';
import { groundUnder } from '../rules/footing';
import type { Scene } from '../rules/scene';
import { feelsTerrain } from '../rules/stats';
import { answersTo, holds, isPlaced } from './situation';

/** No figure has this id, so nobody's turn ends such a boon. */
const SCENARIO = 'scenario';
const WOUNDS = 'wounds';

export const isStandingBoon = ({ by }: Boon): boolean => by === SCENARIO;

export const isWarded = (scene: Scene, figure: Figure): boolean =>
  scene.state.story.standing !== undefined && scene.isImmune(figure, WOUNDS);

function isMeant(scene: Scene, figure: Figure, subject: string): boolean {
  if (figure.kind !== 'monster') return figure.kind === 'hero' && subject === 'heroes';
  return subject === 'monsters' ? !scene.withHeroes(figure) && !scene.isInert(figure) : answersTo(figure, subject);
}

function rulesOn(scene: Scene, figure: Figure): RuleInForce[] {
  return (scene.state.story.standing ?? []).filter(
    (rule) =>
      isMeant(scene, figure, rule.for) &&
      isPlaced(scene, rule.area, figure, rule) &&
      holds(scene, rule.area, rule.while ?? {}),
  );
}

function boonOf({ name, gives, warded }: RuleInForce): Boon {
  return { card: name, until: 'leaving', by: SCENARIO, gives: { ...gives }, ...(warded && { immune: [WOUNDS] }) };
}

/** Gives every figure the boons of the rules that apply to it now, and takes away the rest. */
export function syncStanding(game: Dungeon): void {
  const { story, heroes } = game.state;
  if (story.standing ?? heroes.some(holdsStandingBoon)) renewBoons(game);
}

const holdsStandingBoon = ({ boons }: Figure): boolean => boons.length > 0 && boons.some(isStandingBoon);

function renewBoons(game: Dungeon): void {
  for (const figure of [...game.state.heroes, ...game.state.monsters]) {
    const rules = rulesOn(game, figure);
    const held = figure.boons.filter(isStandingBoon);
    if (held.length === rules.length && rules.every(({ name }, index) => held[index]?.card === name)) continue;
    figure.boons = [...figure.boons.filter((boon) => !isStandingBoon(boon)), ...rules.map(boonOf)];
    game.reindex(figure);
  }
}

/** A figure that steps beside one with a `ring` meets that terrain, unless it has just met the real thing. */
export function* meetRings(game: Dungeon, figure: Figure, how: 'walk' | 'forced'): Flow {
  const { at } = figure;
  const met = [groundUnder(game.board, game.cellsOf(figure))].map((ground) => ground?.countsAs ?? ground?.id);
  for (const other of game.bodies().filter((each) => each !== figure && game.within(each, figure, 1)))
    for (const { ring } of rulesOn(game, other)) {
      const terrain = game.content.terrain[ring ?? ''];
      if (!terrain?.enter || met.includes(ring) || figure.at !== at || !feelsTerrain(game, figure, terrain)) continue;
      met.push(ring);
      yield* terrain.enter(game, figure, how);
    }
}
