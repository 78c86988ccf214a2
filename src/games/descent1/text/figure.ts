import { ABILITIES, type AttackType } from '../model/keywords';
import type { Figure } from '../model/state';
import type { Scene } from '../rules/scene';
import { armorOf, speedOf } from '../rules/stats';
import { weaponsOf } from '../rules/weapons';
import { rulesText } from './cards';
import { describeRank } from './ranks';

export interface FigureSummary {
  name: string;
  /** Wounds taken. */
  wounds: number;
  maxWounds: number;
  armor: number;
  speed: number;
  /** Of its first weapon. */
  type?: AttackType;
  dice: readonly string[];
  abilities: { id: string; name: string; text: string }[];
}

/** A figure as it stands now, with every bonus counted. */
export function describeFigure(scene: Scene, figure: Figure): FigureSummary {
  const { content } = scene;
  const [weapon] = Object.values(weaponsOf(scene, figure));
  const abilities = ABILITIES.filter((id) => scene.has(figure, id)).map((id) => ({
    id,
    name: describeRank(content, id, scene.rank(figure, id)),
    text: rulesText(content, content.abilities[id]).join(' '),
  }));
  const bonuses = (['damage', 'range', 'powerDice'] as const)
    .filter((id) => scene.has(figure, id))
    .map((id) => ({ id, name: describeRank(content, id, scene.rank(figure, id)), text: 'On each of its attacks.' }));
  const card = figure.kind === 'familiar' ? content.familiars[figure.card] : content.monsters[figure.card];
  return {
    name: scene.nameOf(figure),
    wounds: figure.wounds,
    maxWounds: scene.rank(figure, 'maxWounds'),
    armor: armorOf(scene, figure),
    speed: speedOf(scene, figure),
    type: weapon?.type,
    dice: weapon?.dice ?? [],
    abilities: [...bonuses, ...abilities, ...(card?.text ? [{ id: card.id, name: card.name, text: card.text }] : [])],
  };
}
