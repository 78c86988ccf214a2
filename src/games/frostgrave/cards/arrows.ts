import type { Flow } from '../../../kernel/flow';
import { INCH, type Spot } from '../geometry/point';
import type { EffectCard, GearCard, Intent } from '../model/cards';
import type { Told } from '../model/hooks';
import type { Activation, Figure, Mark } from '../model/state';
import type { Battle } from '../rules/battle';
import { castingOf } from '../rules/casting';
import { arithmetic, passed, statRoll } from '../rules/dice';
import { driveAway } from '../rules/moving';
import type { Scene } from '../rules/scene';
import { named } from './card';
import { effectsOf } from './effect';

const BREAK_FREE = 18;
const THROWN = 10 * INCH;

function arrow(name: string, price: number, text: string, rules: Partial<GearCard>): GearCard {
  return { ...named(name), kind: 'arrow', price, text, ...rules };
}

/** The magazine gives these no price. */
function trueArrow(bonus: number, price: number): GearCard {
  return arrow(`Magic arrow (+${bonus} Shoot)`, price, `+${bonus} Shoot for its one shot.`, {
    id: `arrow-shoot-${bonus}`,
    origin: 'house',
    add: { attackRoll: () => bonus },
  });
}

const intentAt = (shooter: Figure, at: Spot): Intent => ({ caster: shooter, target: shooter, at, choice: '' });

function* work(battle: Battle, spell: string, shooter: Figure, at: Spot): Flow {
  const { number } = battle.spell(spell);
  yield* castingOf(battle.spell(spell)).effect(battle, {
    ...intentAt(shooter, at),
    spell,
    roll: number,
    needed: number,
  }) ?? [];
}

/** An arrow that works a spell where it lands. */
function bearing(spell: string, more: Partial<NonNullable<GearCard['atSpot']>>): Partial<GearCard> {
  return {
    atSpot: {
      aim: {},
      spell,
      effect: (battle, shooter, at) => work(battle, spell, shooter, at),
      worth: (scene, shooter, at) => castingOf(scene.spell(spell)).worth(scene, intentAt(shooter, at)) - 1,
      tries: (scene, shooter) => castingOf(scene.spell(spell)).tries?.(scene, shooter) ?? [],
      ...more,
    },
  };
}

function* crumble(battle: Battle, shooter: Figure, at: Spot): Flow {
  const { done } = yield* battle.open('crumbling', shooter, { at, done: false });
  if (!done) yield* work(battle, 'crumble', shooter, at);
}

/** What it is worth to keep an enemy away for a turn or two. */
const delayOf = (_scene: Scene, _shooter: Figure, { health, stats }: Figure): number =>
  health > 5 ? 2 + stats.fight / 2 : -2;

export const arrows: readonly GearCard[] = [
  trueArrow(1, 30),
  trueArrow(3, 80),
  arrow('Arrow of Undead Slaying', 250, 'An undead creature that takes any damage from it is destroyed.', {
    on: {
      striking({ battle, event }) {
        const { target } = event.attack;
        if (event.damage > 0 && battle.is(target, 'undead')) event.damage = Math.max(event.damage, target.health);
      },
    },
    worth: (scene, _shooter, target) => (scene.is(target, 'undead') ? target.health - 5 : -10),
  }),
  arrow('Arrow of Force', 100, 'A hit throws the target 10" straight back, through figures but not through terrain.', {
    on: {
      hit: ({ battle, figure, event }) =>
        driveAway(battle, event.attack.target, figure, THROWN, { by: figure, throughFigures: true, clears: INCH / 2 }),
    },
    worth: delayOf,
  }),
  arrow(
    'Arrow of Crumbling',
    100,
    'Shot at a spot. A Shoot roll of 10 works Crumble there.',
    bearing('crumble', { effect: crumble }),
  ),
  arrow(
    'Explosive Arrow',
    150,
    'Shot at a spot. A Shoot roll of 10 sets off a Grenade there.',
    bearing('grenade', { aim: { blast: 1.5 * INCH } }),
  ),
  arrow(
    'Webcaster Arrow',
    100,
    'A figure that it hits has no actions until it makes a Fight roll of 18 on activating.',
    {
      on: {
        hit({ battle, event }) {
          const { target } = event.attack;
          if (!battle.isHere(target) || battle.markOn(target, 'webbed')) return;
          target.marks.push({ id: 'webbed' });
          battle.say(`${target.name} is caught in a web.`);
        },
      },
      worth: (scene, shooter, target) => (scene.markOn(target, 'webbed') ? -10 : delayOf(scene, shooter, target)),
    },
  ),
];

function* struggle({ battle, figure, source }: Told<Mark>, activation: Activation): Flow {
  const roll = yield* statRoll(battle, figure, 'fight', BREAK_FREE);
  const verb = passed(roll) ? 'tears free of' : 'is still caught in';
  battle.say(`${figure.name} ${verb} the web.`, `${arithmetic(roll)}, against ${BREAK_FREE}`);
  if (passed(roll)) yield* battle.unmark(figure, source);
  else activation.actions = 0;
}

export const webbed: EffectCard = effectsOf('condition')(
  'Webbed',
  'Has no actions until it makes a Fight roll of 18 on activating.',
  { on: { activating: (told) => struggle(told, told.event.activation) } },
);
