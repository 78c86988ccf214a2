import type { FeatCard } from '../../model/cards';
import { rollPowerDie } from '../../rules/dice';
import { promiseOf } from '../../rules/forecast';
import { addBoon } from '../../rules/holdings';
import { armorOf, forbidden } from '../../rules/stats';
import { attackRanks } from '../../rules/weapons';
import { openWindow } from '../../rules/windows';
import { bestTrait } from '../../rules/worth';
import { foesWithin, isInDanger, mayFallShort } from '../advice';
import { plansAgainst, takeGrantedAttack } from '../extra-attacks';
import { asTurnStarts, beforeRolling, featOf, offerOf, secondWind, succeeds, turnsAside, whenTargeted } from './feat';

const feat = featOf('subterfuge');

export const subterfugeFeats: readonly FeatCard[] = [
  feat(
    'Backstab',
    1,
    'When a monster is about to roll a melee attack on you: roll a power die. Unless it is a surge, make a melee or ranged attack on that monster first.',
    (id) => ({
      may: {
        targeted(game, { attack, attacker }, me) {
          if (attack.type !== 'melee' || !game.areEnemies(me, attacker)) return undefined;
          const plans = plansAgainst(game, me, attacker).filter(({ type }) => type !== 'magic');
          if (plans.length === 0) return undefined;
          return offerOf(
            game,
            me,
            id,
            plans.some((plan) => promiseOf(game, me, plan) > 1),
            function* () {
              if (yield* succeeds(game, me, id)) yield* takeGrantedAttack(game, me, id, plans);
            },
          );
        },
      },
    }),
  ),
  feat(
    'Chink in the Armor',
    1,
    'Before your ranged roll: the attack has Pierce 4.',
    beforeRolling('ranged', { pierce: 4 }, (scene, me, attack) => {
      const target = scene.figure(attack.target);
      if (!target || scene.isImmune(target, 'pierce')) return false;
      return (
        armorOf(scene, target, attack, me) - (attackRanks(scene, me, attack).pierce ?? 0) >= 3 &&
        mayFallShort(scene, me, attack)
      );
    }),
  ),
  feat(
    'Disarm',
    2,
    'When a trap card is about to act on you or a hero within 3 spaces: roll a power die. Unless it is blank, the trap is cancelled.',
    (id) => ({
      mayAny: {
        trapped(game, facts, me) {
          if (facts.cancelled || !game.within(me, facts.figure, 3)) return undefined;
          return offerOf(game, me, id, true, function* () {
            facts.cancelled = (yield* rollPowerDie(game, 'Disarm', me)) !== 'blank';
            game.note(facts.cancelled ? 'The trap is disarmed.' : 'Disarm fails.');
          });
        },
      },
    }),
  ),
  feat(
    'Evade',
    2,
    'When a ranged or magic attack hits you: roll a power die. Unless it is a surge, the attack misses you.',
    turnsAside('ranged', 'magic'),
  ),
  feat(
    'Foiled Plans',
    2,
    'As your turn starts: the overlord shows 2 cards at random, and discards one of them for no threat.',
    (id) => ({
      may: {
        turn(game, { turn }, me) {
          const held = game.state.overlord?.handSize ?? 0;
          if (turn.stage !== 'prepare' || held === 0) return undefined;
          const facts = { figure: me, cards: 2, picker: 'overlord', pays: false } as const;
          return offerOf(game, me, id, held >= 2, () => openWindow(game, 'spying', facts));
        },
      },
    }),
    { needs: 'overlord' },
  ),
  feat(
    'Hustle',
    3,
    'As your turn starts: gain 3 movement.',
    asTurnStarts(
      (scene, me) =>
        !forbidden(scene, me, 'move') &&
        foesWithin(scene, me, 1).length === 0 &&
        foesWithin(scene, me, bestTrait(scene, me) === 'melee' ? 4 : 6).length > 0,
      (_, __, turn) => (turn.movement += 3),
    ),
  ),
  secondWind('subterfuge'),
  feat(
    'Shooting for Distance',
    3,
    'Before your ranged roll: +8 range.',
    beforeRolling(
      'ranged',
      { range: 8 },
      (scene, me, attack) => attack.distance - (attackRanks(scene, me, attack).range ?? 0) >= 5,
    ),
  ),
  feat(
    'Skulk',
    1,
    'When a monster is about to roll an attack on you: roll a power die. Unless it is a surge, you have Ghost and Stealth until your next turn.',
    whenTargeted(function* (game, me) {
      if (yield* succeeds(game, me, 'skulk'))
        addBoon(game, me, { card: 'skulk', until: 'next-turn', gives: { ghost: 1, stealth: 1 } });
    }),
  ),
  feat(
    'Slip Away',
    1,
    'As your turn starts: this turn you pass through enemies, and nothing can stop you spending movement.',
    asTurnStarts(
      (scene, me) => !!forbidden(scene, me, 'move') && (isInDanger(scene, me) || foesWithin(scene, me, 1).length === 0),
      (game, me) =>
        addBoon(game, me, { card: 'slip-away', until: 'turn-end', gives: { nimble: 1 }, immune: ['restraint'] }),
    ),
    { origin: 'house' },
  ),
];
