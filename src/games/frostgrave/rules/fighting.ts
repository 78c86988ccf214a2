import type { Flow } from '../../../kernel/flow';
import { slide } from '../geometry/placing';
import { bearing, touching } from '../geometry/point';
import type { Attack, Offer, Roll } from '../model/hooks';
import type { Figure } from '../model/state';
import { pickOne } from './asking';
import type { Battle } from './battle';
import { arithmetic, makeRolls, totalOf } from './dice';
import { fallDamage } from './harm';
import { dares } from './intercept';
import { driveAway, ONE_INCH_BACK } from './moving';
import { attackParts, blowAt, fightEdge } from './odds';
import type { Scene } from './scene';
import { beats, deal, declare, weigh } from './striking';

type Parting = 'stay' | 'push' | 'step';

function advisedParting(scene: Scene, winner: Figure, loser: Figure): Parting {
  const landing = slide(scene.board, loser, bearing(winner.at, loser.at), ONE_INCH_BACK, scene.others(loser));
  if (fallDamage(loser.at.z - landing.z) > 0) return 'push';
  const shoots = winner.gear.some((gear) => scene.gearCard(gear).missile);
  const wantsOut =
    scene.treasureOf(winner) !== undefined ||
    scene.isCaster(winner) ||
    fightEdge(scene, winner, loser) < (shoots ? 0.5 : -1.5);
  if (!wantsOut || (scene.treasureOf(loser) && !scene.isCaster(winner))) return 'stay';
  const safeStep =
    slide(scene.board, winner, bearing(loser.at, winner.at), ONE_INCH_BACK, scene.others(winner)).z === winner.at.z;
  return safeStep && (scene.foesOf(winner).length > 1 || landing === loser.at) ? 'step' : 'push';
}

const PARTINGS: Readonly<Record<Parting, string>> = {
  stay: 'Stay in combat',
  push: 'Push back 1″',
  step: 'Step back 1″',
};

/** The winner stays, or moves either figure straight back. An uncontrolled creature stays. */
function* part(battle: Battle, winner: Figure, loser: Figure): Flow {
  if (winner.side === null || !battle.isHere(winner)) return;
  const stands = battle.isHere(loser) && touching(winner, loser);
  if (!stands && !battle.inCombat(winner)) return;
  const advised = stands ? advisedParting(battle, winner, loser) : 'stay';
  const canGo = (parting: Parting): boolean =>
    parting === 'stay' || (parting === 'push' ? stands && !battle.bar(loser, 'budge') : !battle.bar(winner, 'budge'));
  const picks = [advised, ...(['stay', 'push', 'step'] as const).filter((parting) => parting !== advised)]
    .filter(canGo)
    .map((key) => ({ key, label: PARTINGS[key], value: key, about: { figure: winner.id, target: loser.id } }));
  const prompt = `${winner.name} has won the fight. What now?`;
  const parting = yield* pickOne(
    { seat: winner.side, topic: 'push', prompt, order: 'push' },
    picks,
    advised !== 'stay',
  );
  if (parting === 'stay') return;
  battle.say(parting === 'push' ? `${winner.name} pushes ${loser.name} back.` : `${winner.name} steps back.`);
  if (parting === 'push') yield* driveAway(battle, loser, winner, ONE_INCH_BACK, { by: winner });
  else yield* driveAway(battle, winner, loser, ONE_INCH_BACK);
}

/** One fight. It does not happen if the defender frightens the attacker off. */
export function* fight(battle: Battle, attacker: Figure, defender: Figure): Flow<boolean> {
  if (!(yield* dares(battle, attacker, defender, 'attack'))) return false;
  const [first, second] = [blowAt(battle, attacker, defender, true), blowAt(battle, defender, attacker)];
  yield* declare(battle, first);
  yield* declare(battle, second);
  const rollFor = (attack: Attack, against: Attack): Roll => ({
    purpose: 'fight',
    label: 'Fight',
    figure: attack.by,
    die: 0,
    parts: attackParts(battle, attack),
    attack,
    against,
  });
  const [mine, theirs] = [rollFor(first, second), rollFor(second, first)];
  yield* makeRolls(battle, [mine, theirs], () => {
    mine.opposed = theirs;
    theirs.opposed = mine;
    mine.needs = totalOf(theirs) + 1;
    theirs.needs = totalOf(mine) + 1;
  });
  if (attacker.activation) delete attacker.activation.charged;

  const rules = { ties: true, criticals: battle.options.criticals };
  const blows = [];
  if (beats(mine, theirs, rules)) blows.push({ by: attacker, attack: first, ...(yield* weigh(battle, first, mine)) });
  if (beats(theirs, mine, rules))
    blows.push({ by: defender, attack: second, ...(yield* weigh(battle, second, theirs)) });
  const results = blows.map(
    ({ by, damage }) => `${by.name} ${damage > 0 ? `hits for ${damage}` : 'hits, but does no harm'}`,
  );
  const detail = [arithmetic(mine), arithmetic(theirs), ...blows.map(({ working }) => working)].join('. ');
  battle.say(`${attacker.name} fights ${defender.name}: ${results.join(', and ')}.`, detail);
  for (const { attack, damage } of blows) yield* deal(battle, attack, damage);
  const [won, tied] = blows;
  if (won && !tied) yield* part(battle, won.by, won.attack.target);
  return true;
}

export function fightOffers(scene: Scene, figure: Figure): Offer[] {
  return scene
    .enemiesOf(figure)
    .filter((enemy) => touching(figure, enemy))
    .map((enemy) => ({
      key: `fight:${enemy.id}`,
      label: `Fight ${enemy.name}`,
      action: { type: 'fight', figure: figure.id, target: enemy.id },
      cost: 'action',
      barred: scene.bar(figure, 'fight') ?? scene.shield(enemy, figure, 'attack'),
      run: (battle) => fight(battle, figure, enemy),
      worth: () => fightEdge(scene, figure, enemy),
    }));
}
