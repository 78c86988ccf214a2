import type { Flow } from '../../../../kernel/flow';
import { maxBy } from '../../../../kernel/lists';
import type { Attack, Hero, RolledDie } from '../../model/state';
import { choose } from '../../rules/choose';
import { describeFace, dieOf, faceOf } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { showDice } from '../../rules/rerolls';
import { prospectsOf } from '../../rules/spending';
import { offerOf, type Play } from './feat';

/** About a kill, or four wounds. */
const WORTH_THE_CARD = 4;

const isTurnable = ({ die }: RolledDie): boolean => die !== 'red';

function distinctFaces(game: Dungeon, die: string): RolledDie[] {
  const names = dieOf(game.content, die).faces.map(describeFace);
  return names.flatMap((name, face) => (names.indexOf(name) === face ? { die, face } : []));
}

function worthOf(game: Dungeon, me: Hero, attack: Attack, rolled: RolledDie[]): number {
  const misses = rolled.some((die) => faceOf(game.content, die).miss);
  return misses ? 0 : (prospectsOf(game, { ...attack, rolled }, me)[0]?.score ?? 0);
}

/** The dice turned one at a time, the last first, since a stealth die's miss hides the worth of all the rest. */
function bestFaces(game: Dungeon, me: Hero, attack: Attack): RolledDie[] {
  return attack.rolled.reduceRight((rolled, die, index) => {
    if (!isTurnable(die)) return rolled;
    const turned = distinctFaces(game, die.die).map((face) => rolled.with(index, face));
    const misses = (dice: RolledDie[]): number => dice.filter((each) => faceOf(game.content, each).miss).length;
    return maxBy(turned, (dice) => worthOf(game, me, attack, dice) - misses(dice)) ?? rolled;
  }, attack.rolled);
}

function* turnDice(game: Dungeon, me: Hero, attack: Attack, best: readonly RolledDie[]): Flow {
  const turned: number[] = [];
  for (const [index, die] of attack.rolled.entries()) {
    if (!isTurnable(die)) continue;
    const choices = distinctFaces(game, die.die).map((face) => ({
      key: `face:${face.face}`,
      label: describeFace(faceOf(game.content, face)),
      action: { type: 'choice' } as const,
      advised: face.face === best[index]?.face,
      face,
    }));
    const prompt = `What does this ${dieOf(game.content, die.die).name.toLowerCase()} die show?`;
    attack.rolled[index] = (yield* choose(game, me, { topic: 'face', prompt, routine: 'reroll' }, choices)).face;
    turned.push(index);
  }
  showDice(game, attack, me, turned, 'turns the dice');
}

export const killingBlow: Play = (id) => ({
  may: {
    rolled(game, { attack, attacker }, me) {
      if (attacker !== me || attack.type !== 'melee' || !attack.rolled.some(isTurnable)) return undefined;
      if (attack.rolled.some((die) => !isTurnable(die) && faceOf(game.content, die).miss)) return undefined;
      const best = bestFaces(game, me, attack);
      const gain = worthOf(game, me, attack, best) - worthOf(game, me, attack, attack.rolled);
      return offerOf(game, me, id, gain >= WORTH_THE_CARD, () => turnDice(game, me, attack, best));
    },
  },
});
