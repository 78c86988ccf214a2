import './hand.css';
import type { ReactElement } from 'react';
import type { Hero } from '../../../../games/descent1/model/state';
import { countOf, must, unique } from '../../../../kernel/lists';
import { Icon } from '../../../art/Icon';
import { useIsCompact } from '../../../shell/table/compact';
import { useFold } from '../../../shell/table/use-fold';
import { classes } from '../../../ui/classes';
import { Fold } from '../../../ui/Fold';
import { Tip } from '../../../ui/Tip';
import { CardTip } from '../cards/CardTip';
import { lookOf } from '../cards/looks';
import { usePlay } from './context';
import { cardOf, isBarred } from './options';

/** A phone is for holding secrets, so it spells out the feats of each of its heroes, whoever's turn it is. */
function FeatsInFull({ heroes }: { heroes: readonly Hero[] }): ReactElement {
  const { scene } = usePlay();
  return (
    <div className="feats-in-full">
      {heroes.map((hero) => (
        <section key={hero.id} aria-label={scene.nameOf(hero)}>
          <h3>{scene.nameOf(hero)}</h3>
          {scene.state.hands[hero.id]?.map((id, place) => (
            <CardTip key={place} card={must(scene.content.feats[id], `feat ${id}`)} />
          ))}
        </section>
      ))}
    </div>
  );
}

/** The feats of the hero who is being asked. Those that the bar offers now are lit. */
export function Hand(): ReactElement | null {
  const { scene, actor, options } = usePlay();
  const [folded, toggle] = useFold('hand');
  if (useIsCompact()) {
    const holders = scene.state.heroes
      .filter(({ id }) => scene.state.hands[id]?.length)
      .sort((a, b) => Number(b.id === actor?.id) - Number(a.id === actor?.id));
    if (holders.length === 0) return null;
    return (
      <Fold title="Feats" className="hand" folded={folded} onToggle={toggle}>
        {!folded && <FeatsInFull heroes={holders} />}
      </Fold>
    );
  }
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
