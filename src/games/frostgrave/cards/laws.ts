import type { Flow } from '../../../kernel/flow';
import { touching } from '../geometry/point';
import type { EffectCard } from '../model/cards';
import type { Figure } from '../model/state';
import type { Battle } from '../rules/battle';
import { cardOf } from '../rules/battle-phase';
import { rollOnTable } from '../rules/dice';
import type { Scene } from '../rules/scene';
import { encounter } from '../rules/spawn';
import { effectsOf } from './effect';

const law = effectsOf('law');

export const WOUNDED_AT = 4;
const ENCOUNTER_ON = 16;
const KILLS: Partial<Record<Figure['role'], number>> = { soldier: 40, captain: 40, apprentice: 80, wizard: 150 };

export function isWounded(scene: Scene, figure: Figure): boolean {
  return (
    scene.options.wounds &&
    figure.health <= WOUNDED_AT &&
    figure.stats.health > WOUNDED_AT &&
    !scene.is(figure, 'never-wounded')
  );
}

/** Whether this game has done away with random encounters, whatever makes the noise. */
export const forbidsEncounters = (scene: Scene): boolean => (cardOf(scene).encounterOn ?? 0) > 20;

function* disturb(battle: Battle, figure: Figure): Flow {
  const needs = cardOf(battle).encounterOn ?? (battle.options.encounters ? ENCOUNTER_ON : undefined);
  if (needs === undefined || forbidsEncounters(battle)) return;
  const die = yield* rollOnTable(battle, 'Random encounter', { figure, bad: (face) => face >= needs });
  if (die >= needs) yield* encounter(battle);
  else battle.say('Nothing stirs.', `${die} rolled, and an encounter comes on ${needs} or more`);
}

/** Whatever touches Fool's Gold shows it up. */
function exposeFakes({ battle }: { battle: Battle }): undefined {
  const { field } = battle;
  for (const [seat, id] of Object.entries(field.fakes)) {
    const fake = field.treasures.find((treasure) => treasure.id === id);
    const finder = fake && battle.figures.find((figure) => touching(figure, fake));
    if (!finder) continue;
    field.treasures = field.treasures.filter((treasure) => treasure !== fake);
    field.fakes = Object.fromEntries(Object.entries(field.fakes).filter(([other]) => other !== seat));
    battle.say(`The treasure crumbles at ${finder.name}’s touch: it was Fool’s Gold.`);
  }
}

export const laws: readonly EffectCard[] = [
  {
    ...law('Wounded', 'At Health 4 or less a figure has one action, and -2 on all its rolls.', {
      watch: {
        add: { anyRoll: ({ scene, figure }) => (isWounded(scene, figure) ? -2 : 0) },
        limit: ({ scene, figure, of }) => (of === 'actions' && isWounded(scene, figure) ? 1 : undefined),
      },
    }),
    id: 'wounds',
  },
  law(
    'Experience',
    'A wizard earns 10 for a spell cast, 50 for a treasure, and 40, 80 or 150 for a soldier, apprentice or wizard that he takes out himself.',
    {
      watch: {
        on: {
          cast: ({ battle, figure, event }) =>
            event.worked && event.rolled ? battle.award(figure.band, 'Spells cast', 10) : undefined,
          departed: ({ battle, figure, event: { by } }) => {
            const points = figure.band === null || figure.band === by?.band ? undefined : KILLS[figure.role];
            if (by?.role === 'wizard' && points) battle.award(by.band, 'Enemies taken out by the wizard', points);
            if (by?.side && figure.band === null) battle.tallyOf(by.side).gold += battle.profileOf(figure).bounty ?? 0;
          },
        },
      },
    },
  ),
  law(
    'Random encounters',
    'When a treasure is first picked up, a roll of 16 or more brings creatures to the middle of a random edge.',
    {
      watch: { on: { lifted: ({ battle, figure, event }) => (event.first ? disturb(battle, figure) : undefined) } },
    },
  ),
  law('False treasure', 'A token that is Fool’s Gold vanishes when any figure touches it.', {
    watch: { on: { moved: exposeFakes, activating: exposeFakes, acted: exposeFakes } },
  }),
];
