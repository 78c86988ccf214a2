import { spacesIn } from '../../../../grid/base';
import { must } from '../../../../kernel/lists';
import { frostHooks, rollToShed } from '../../cards/effects';
import { lightsGlyphsWithin } from '../../cards/heroes/base';
import { plus } from '../../cards/offers';
import type { Content, TerrainCard } from '../../model/cards';
import { EFFECTS, sumOfRanks } from '../../model/keywords';
import { rollPowerDie } from '../../rules/dice';
import { setTokens } from '../../rules/holdings';
import { traitOf } from '../../rules/stats';
import { levelIndex } from '../table';

const REMOVED = [
  ...['bardic-lore', 'bear-tattoo', 'brawny', 'ranger', 'sharr-the-brightwing', 'telekinesis'],
  ...['poltergeist', 'rolling-stone'],
  ...['invulnerability-potion', 'minor-healing', 'greater-healing', 'superior-healing'],
];

const PICO_DICE = ['powerDice', 'silverDice', 'goldDice'] as const;
const POTION_STEPS = 5;

/** These heal fully whenever they come back to the overland map. */
export const SELF_HEALERS = ['ispher', 'red-scorpion'];

function kept<Card extends { id: string; cache?: { potion?: string } }>(
  cards: Readonly<Record<string, Card>>,
): Record<string, Card> {
  return Object.fromEntries(
    Object.entries(cards).filter(([id, { cache }]) => !REMOVED.includes(id) && !REMOVED.includes(cache?.potion ?? '')),
  );
}

function changed<Cards extends Readonly<Record<string, object>>>(
  cards: Cards,
  changes: { [Id in keyof Cards]?: (card: Cards[Id]) => Partial<Cards[Id]> },
): Cards {
  const entries = Object.entries(changes).map(([id, change]) => {
    const card = must(cards[id], `the card ${id}`);
    return [id, { ...card, ...(change as (card: object) => object)(card) }];
  });
  return { ...cards, ...Object.fromEntries(entries) } as Cards;
}

const healsOverland = ({ text = '' }: { text?: string }): { text: string } => ({
  text: `${text} Back on the overland map, all wounds heal.`,
});

const GREAT_TREE: TerrainCard = {
  id: 'great-tree',
  name: 'Great tree',
  origin: 'printed',
  letter: '♣',
  text: 'Blocks movement and sight.',
  unlisted: true,
  blocksMovement: true,
  blocksSight: true,
};

/** The cards that the campaign removes, and those that work differently in it. */
export function withCampaignChanges(content: Content): Content {
  return {
    ...content,
    skills: kept(content.skills),
    overlordCards: kept(content.overlordCards),
    terrain: { ...content.terrain, [GREAT_TREE.id]: GREAT_TREE },
    heroes: changed(content.heroes, {
      'runewitch-astarra': () => lightsGlyphsWithin(3),
      'sir-valadir': () => ({ text: 'Each of those dice may be an upgrade instead.' }),
      ispher: healsOverland,
      'red-scorpion': healsOverland,
    }),
    items: changed(kept(content.items), {
      pico: ({ hooks, text = '' }) => ({
        gives: undefined,
        text: `Adds a power die to your attacks: black at Copper, silver at Silver, gold at Gold. ${text}`,
        hooks: {
          modify: {
            ...hooks?.modify,
            attack: (ranks, _, { state }) => sumOfRanks(ranks, { [PICO_DICE[levelIndex(state)] ?? 'powerDice']: 1 }),
          },
        },
      }),
      'power-potion': ({ hooks }) => ({
        text: `Your next attack gains ${POTION_STEPS} steps, each a power die or an upgrade.`,
        hooks: { ...hooks, modify: { attack: (ranks) => sumOfRanks(ranks, { powerSteps: POTION_STEPS }) } },
      }),
    }),
    abilities: changed(content.abilities, {
      berserk: () => ({
        ranked: true,
        text: 'While it is wounded, each rank adds a black die to its attacks or, with 5 power dice, upgrades one.',
        hooks: {
          modify: {
            attack: (ranks, { figure }, scene) =>
              plus(ranks, figure.wounds > 0, { powerSteps: scene.rank(figure, 'berserk') }),
          },
        },
      }),
      reach: () => ({ ranked: true, text: 'Its melee attacks reach 1 space further for each rank, and past figures.' }),
      undying: () => ({
        text: 'When killed it rolls a power die, and on a surge rises at full health, rid of all tokens.',
        hooks: {
          on: {
            *dying(game, { figure, harm }) {
              if (game.rank(figure, 'undying', { attack: harm.attack, attacker: harm.by }) <= 0) return;
              if ((yield* rollPowerDie(game, 'Undying', figure)) !== 'surge') return;
              const text = `${game.nameOf(figure)} rises again.`;
              game.emit({ type: 'healed', figure: figure.id, amount: figure.wounds, text });
              figure.wounds = 0;
              for (const effect of EFFECTS) setTokens(game, figure, effect, 0);
            },
          },
        },
      }),
    }),
    effects: changed(content.effects, {
      curse: () => ({
        text: "Each token makes the hero's death worth 1 more conquest. Death lifts it, and little else.",
      }),
      frost: ({ text = '' }) => ({
        text: text.replace('Roll a power die on attacking', 'Roll a power die for each token on attacking'),
        hooks: frostHooks(({ tokens }) => tokens.frost ?? 0),
      }),
      web: ({ hooks, text = '' }) => ({
        text: `${text} A hero adds a die for each of their Melee dice, and a monster one for each space that it fills beyond the first.`,
        hooks: {
          ...hooks,
          on: {
            *turnStart(game, _, figure) {
              const more = figure.kind === 'hero' ? traitOf(game, figure, 'melee') : spacesIn(game.sizeOf(figure)) - 1;
              yield* rollToShed(game, figure, 'web', more);
            },
          },
        },
      }),
    }),
  };
}
