import type { Offer } from '../../model/hooks';
import type { Dungeon } from '../../rules/dungeon';
import type { Scene } from '../../rules/scene';
import { deed } from '../decide';
import { chronicle } from '../news';
import { type PartyUpgrade, realmOf } from '../realm';
import { campaignOf, spendXp, tallyOf, xpOf } from '../table';

/** Why the party could not pay for an upgrade. */
export function upgradeFault(scene: Scene, { xp = 0, coins = 0 }: PartyUpgrade): string | undefined {
  const poor = scene.state.heroes.find(({ id }) => xpOf(scene.state, id) < xp);
  if (poor) return `Each hero pays ${xp} XP, and ${scene.nameOf(poor)} has ${xpOf(scene.state, poor.id)}.`;
  return tallyOf(scene.state).treasury < coins ? `It costs ${coins} coins.` : undefined;
}

export function partyUpgradeOffers(game: Dungeon, bought: () => unknown): Offer[] {
  const { state } = game;
  const { partyUpgrades } = campaignOf(state);
  return Object.values(realmOf(game).partyUpgrades)
    .filter(({ id }) => !partyUpgrades.includes(id))
    .map((card) => {
      const { id, name, xp = 0, coins = 0 } = card;
      const buy = (): undefined => {
        for (const hero of state.heroes) spendXp(state, hero.id, xp);
        tallyOf(state).treasury -= coins;
        partyUpgrades.push(id);
        chronicle(game, `The party buys the upgrade ${name}.`, card.text);
        bought();
      };
      return deed({ does: 'party-upgrade', card: id, xp, coins }, name, buy, upgradeFault(game, card));
    });
}
