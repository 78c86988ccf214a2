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

const misses = (game: Dungeon, die: RolledDie): boolean => !!faceOf(game.content, die).miss;

function worthOf(game: Dungeon, me: Hero, attack: Attack, rolled: RolledDie[]): number {
  return rolled.some((die) => misses(game, die)) ? 0 : (prospectsOf(game, { ...attack, rolled }, me)[0]?.score ?? 0);
}

/** The dice turned one at a time. Misses are turned away first, since one hides the worth of all the rest. */
function bestFaces(game: Dungeon, me: Hero, attack: Attack): RolledDie[] {
  const hitsOf = ({ die }: RolledDie): RolledDie[] => distinctFaces(game, die).filter((face) => !misses(game, face));
  let rolled = attack.rolled.map((die) => (misses(game, die) ? (hitsOf(die)[0] ?? die) : die));
  for (const [index, die] of attack.rolled.entries()) {
    const turned = isTurnable(die) ? hitsOf(die).map((face) => rolled.with(index, face)) : [];
    rolled = maxBy(turned, (dice) => worthOf(game, me, attack, dice)) ?? rolled;
  }
  return rolled;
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
      if (attack.rolled.some((die) => !isTurnable(die) && misses(game, die))) return undefined;
      const best = bestFaces(game, me, attack);
      const gain = worthOf(game, me, attack, best) - worthOf(game, me, attack, attack.rolled);
      return offerOf(game, me, id, gain >= WORTH_THE_CARD, () => turnDice(game, me, attack, best));
    },
  },
});
