import type { ReactElement } from 'react';
import { UNARMED } from '../../../../games/descent1/model/state';
import { weaponName } from '../../../../games/descent1/rules/weapons';
import { cardById } from '../../../../games/descent1/text/cards';
import { unique } from '../../../../kernel/lists';
import { capitalised } from '../../../../kernel/words';
import { Button } from '../../../ui/Button';
import { CardTip } from '../cards/CardTip';
import { lookOf } from '../cards/looks';
import { usePlay } from '../play/context';
import { isBarred } from '../play/options';
import { ChoiceButton } from './ChoiceButton';

/** Which weapon a click on a target uses, where there is a choice; and the way to attack an empty space. */
export function Weapons(): ReactElement {
  const { scene, options, weapon, pickWeapon } = usePlay();
  const open = options.filter((option) => !isBarred(option));
  const weapons = unique(
    open.flatMap(({ action }) => {
      if (action.type === 'attack') return action.plan.weapon;
      return action.type === 'attack-space' ? action.weapon : [];
    }),
  );
  const inHand = weapons.find((id) => id === weapon);
  const atSpaces = open.filter(({ action }) => action.type === 'attack-space');
  const atSpace = atSpaces.find(({ action }) => 'weapon' in action && action.weapon === inHand) ?? atSpaces[0];
  return (
    <>
      {weapons.filter((id) => id !== UNARMED).length > 1 && (
        <div className="weapons" role="group" aria-label="Weapon">
          <Button
            aria-pressed={!inHand}
            tip="A click on a target uses the weapon with the best odds."
            onClick={() => pickWeapon(undefined)}
          >
            Best
          </Button>
          {weapons.map((id) => {
            const card = cardById(scene.content, id);
            return (
              <Button
                key={id}
                icon={id === UNARMED ? 'fist' : lookOf(id).icon}
                tip={card && <CardTip card={card} />}
                aria-pressed={id === inHand}
                onClick={() => pickWeapon(id)}
              >
                {capitalised(weaponName(scene, id))}
              </Button>
            );
          })}
        </div>
      )}
      {atSpace && (
        <ChoiceButton option={atSpace} icon="crosshair" tip={atSpace.label}>
          Attack a space
        </ChoiceButton>
      )}
    </>
  );
}
