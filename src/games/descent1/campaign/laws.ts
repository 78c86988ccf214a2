import { must } from '../../../kernel/lists';
import { capitalised } from '../../../kernel/words';
import type { Law } from '../model/cards';
import { powersInPlay } from '../overlord/table';
import { questLaw } from '../quest/law';
import type { Scene } from '../rules/scene';
import { fatigueUpgrades } from './fights/dice-upgrades';
import { loosenChains, testChains } from './fights/enslaved';
import { lootChest, openChest } from './fights/loot';
import { swayIn } from './realm';
import { CAMPAIGN, campaignOf, levelIndex, scoreOf } from './table';

const POWERS_AT_COPPER = 2;

export const powerLimit = ({ state }: Scene): number => POWERS_AT_COPPER + levelIndex(state);

function powerFault(scene: Scene): string | undefined {
  const { delve, level } = campaignOf(scene.state);
  const played = powersInPlay(scene.state).length - (delve?.freePowers ?? 0);
  return delve && played >= powerLimit(scene)
    ? `At the ${capitalised(level)} level, at most ${powerLimit(scene)} powers are in play.`
    : undefined;
}

const FAVOR_STEP = 25;

function withFavor(scene: Scene, value: number): number {
  const { heroes, overlord } = scoreOf(scene.state);
  const shift = Math.trunc((heroes - overlord) / FAVOR_STEP);
  return shift !== 0 && swayIn(scene, 'favor') > 0 ? Math.max(1, value + shift) : value;
}

/** What holds from the first week to the last. */
export const campaignLaw: Law = {
  id: CAMPAIGN,
  name: 'The campaign',
  origin: 'printed',
  hooks: {
    modify: {
      conquestValue: (value, _, scene) => withFavor(scene, value),
      upgradesDice: (_, { figure }) => Number(figure.kind === 'hero'),
      forbidden: (reason, { deed }) => (deed === 'shop' ? 'Restocking takes a whole turn.' : reason),
      cardBarred: (reason, { kind }, scene) => reason ?? (kind === 'power' ? powerFault(scene) : undefined),
    },
    on: { waking: testChains, turnEnd: loosenChains },
    may: { aiming: fatigueUpgrades },
  },
};

/** A quest's rules for hidden areas, with the campaign's own chests. */
export const mapLaw: Law = {
  ...questLaw,
  hooks: {
    modify: { treasureForSale: (_, __, { state }) => [campaignOf(state).level] },
    on: {
      ...questLaw.hooks.on,
      chestOpened: openChest,
      *fallen(game, { figure, harm }) {
        if (figure.kind === 'monster' && figure.chest)
          yield* lootChest(game, harm.by?.kind === 'hero' ? harm.by : must(game.state.heroes[0], 'a hero'));
      },
    },
  },
};
