import './hand.css';
import type { ReactElement } from 'react';
import { countOf, must, unique } from '../../../../kernel/lists';
import { Icon } from '../../../art/Icon';
import { useFold } from '../../../shell/preferences';
import { classes } from '../../../ui/classes';
import { Fold } from '../../../ui/Fold';
import { Tip } from '../../../ui/Tip';
import { CardTip } from '../cards/CardTip';
import { lookOf } from '../cards/looks';
import { usePlay } from './context';
import { cardOf, isBarred } from './options';

/** The feats of the hero who is being asked. Those that the bar offers now are lit. */
export function Hand(): ReactElement | null {
  const { scene, actor, options } = usePlay();
  const [folded, toggle] = useFold('hand');
  const feats = (actor && scene.state.hands[actor.id]) ?? [];
  if (feats.length === 0) return null;
  return (
    <Fold title="Feats" className="hand" folded={folded} onToggle={toggle}>
      {!folded && (
        <ul>
          {unique(feats).map((id) => {
            const feat = must(scene.content.feats[id], `feat ${id}`);
            const playable = options.some((option) => cardOf(option) === id && !isBarred(option));
            return (
              <Tip key={id} tip={<CardTip card={feat} />} side="right" onTap>
                <li className={classes(playable && 'playable')} data-suit={feat.discipline} tabIndex={0}>
                  <Icon name={lookOf(id).icon} size={18} />
                  {feat.name}
                  {countOf(feats, id) > 1 && ` ×${countOf(feats, id)}`}
                  {playable && <small>now</small>}
                </li>
              </Tip>
            );
          })}
        </ul>
      )}
    </Fold>
  );
}
