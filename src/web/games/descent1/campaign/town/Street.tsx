import type { ReactElement } from 'react';
import { realmOf, swayIn } from '../../../../../games/descent1/campaign/realm';
import { campaignOf } from '../../../../../games/descent1/campaign/table';
import { rumorPrice } from '../../../../../games/descent1/campaign/town/buildings';
import { BUILDINGS, type Town } from '../../../../../games/descent1/campaign/town/town-phase';
import type { Scene } from '../../../../../games/descent1/rules/scene';
import { listed, plural } from '../../../../../kernel/words';
import { Icon } from '../../../../art/Icon';
import { ChoiceButton } from '../../bar/ChoiceButton';
import { Portrait } from '../../cards/Portrait';
import { usePlay } from '../../play/context';
import { isBarred } from '../../play/options';
import { deedsAmong } from '../deeds';
import { BUILDING_ICONS } from '../looks';

function gistOf(scene: Scene, { mode, place }: Town, building: (typeof BUILDINGS)[number]): string {
  const { trade } = campaignOf(scene.state);
  switch (building) {
    case 'alchemist':
      return `Buy and sell potions. ${Math.max(0, swayIn(scene, 'alchemist', place) - trade.potions)} can still be bought this week.`;
    case 'market':
      return `Sell gear, and buy from the shop or from ${plural(trade.stock?.length ?? swayIn(scene, 'market', place), 'treasure')}.`;
    case 'tavern':
      return `Hear a rumor of a dungeon with a reward, for ${rumorPrice(scene, place)} coins.`;
    case 'temple':
      return mode === 'train'
        ? 'Pay to heal all wounds and fatigue.'
        : `Pay to heal ${swayIn(scene, 'temple', place)} wounds.`;
    case 'training-ground':
      return `Two upgrades of ${listed([...(realmOf(scene).cities[place]?.traits ?? [])], 'or')} dice, or one skill.`;
  }
}

/** A city's five buildings, of which a hero goes to one. */
export function Street({ town }: { town: Town }): ReactElement {
  const { scene, options } = usePlay();
  const doors = deedsAmong(options, 'building');
  return (
    <ul className="street">
      {BUILDINGS.map((building) => {
        const door = doors.find(({ action }) => action.card === building);
        const guests = scene.state.heroes.filter(({ id }) => town.stays[id]?.building === building);
        return (
          door && (
            <li key={building}>
              <ChoiceButton option={door} tone="plain" className="building" aria-label={door.label}>
                <span className="facade" data-building={building}>
                  <Icon name={BUILDING_ICONS[building]} />
                </span>
                <span className="building-words">
                  <strong>{door.label}</strong>
                  {isBarred(door) ? door.reason : gistOf(scene, town, building)}
                </span>
                {guests.map((hero) => (
                  <Portrait key={hero.id} card={hero.card} size={34} />
                ))}
              </ChoiceButton>
            </li>
          )
        );
      })}
    </ul>
  );
}
