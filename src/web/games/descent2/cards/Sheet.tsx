import type { ReactElement } from 'react';
import type { Power, Scene } from '../../../../games/descent2/model/powers';
import type { Figure } from '../../../../games/descent2/model/state';
import { capitalised } from '../../../../kernel/words';
import { Icon } from '../../../art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Origin } from '../../../ui/Origin';
import { Tip } from '../../../ui/Tip';
import { Arms, Card, Portrait, tinted } from './Card';
import { Pool } from './Dice';
import { CONDITION_LOOKS, type Look, lookOfCard } from './looks';

interface Status extends Look {
  name: string;
  text: string;
}

/** Conditions, lasting effects, songs and burdens. */
export function statusesOf({ content, state }: Scene, figure: Figure): Status[] {
  const marks = figure.marks.flatMap(({ id, on = '' }): Status[] => {
    const [power, about] = [content.powers[id], content.powers[on]];
    if (!power) return [];
    return [
      { ...lookOfCard(power), name: about ? `${power.name}: ${about.name}` : power.name, text: (about ?? power).text },
    ];
  });
  const carried = state.field?.tokens.filter(({ carrier }) => carrier === figure.id) ?? [];
  const fallen: Status = { icon: 'tombstone', hue: 0, name: 'Knocked out', text: 'It can stand up in its turn.' };
  return [
    ...(figure.down ? [fallen] : []),
    ...figure.conditions.map((condition) => ({ ...CONDITION_LOOKS[condition], name: capitalised(condition) })),
    ...carried.map(({ name }): Status => ({ icon: 'knapsack', hue: 45, name, text: 'It is carrying this.' })),
    ...marks,
  ];
}

export function Statuses({ game, figure }: { game: Scene; figure: Figure }): ReactElement {
  return (
    <span className="chips">
      {statusesOf(game, figure).map(({ name, text, icon, hue }, place) => (
        <Tip key={place} tip={text} onTap>
          <span className="chip" style={tinted(hue)}>
            <Icon name={icon} /> {name}
          </span>
        </Tip>
      ))}
    </span>
  );
}

export function Numbers({ game, figure }: { game: Scene; figure: Figure }): ReactElement {
  const { health, stamina, speed, defense } = game.stats(figure);
  return (
    <p>
      Health {health - figure.damage}/{health}
      {stamina > 0 && ` · Stamina ${stamina - figure.fatigue}/${stamina}`} · Speed {speed}
      {defense.length > 0 && ' · Defense'} <Pool dice={defense} />
    </p>
  );
}

function noteOn({ exhausted, used, pack }: Figure, { id, kind }: Power): string | undefined {
  if (pack.includes(id)) return kind === 'search' ? 'Used' : 'Not equipped';
  if (exhausted.includes(id)) return 'Exhausted';
  return used.some((use) => use.id === id) ? 'Used' : undefined;
}

export function SheetDialog(props: { game: Scene; figure: Figure; onClose: () => void }): ReactElement {
  const { game, figure, onClose } = props;
  const { overlord } = game.state;
  const { sheet } = game.stats(figure);
  const arm = game.content.arms[figure.sheet];
  const isOverlord = figure.kind === 'overlord';
  const held = isOverlord
    ? [...overlord.relics.map((relic) => `${relic}/overlord`), ...overlord.citizens, ...overlord.owned]
    : [...figure.cards, ...figure.pack];
  const note = (power: Power): string | undefined =>
    isOverlord && overlord.discards.includes(power.id) ? 'Among the discards' : noteOn(figure, power);
  return (
    <Dialog title={figure.name} width={900} extra={<Origin origin={sheet.origin} />} onClose={onClose}>
      <div className="stack">
        <div className="row">
          <Portrait of={figure} size={64} />
          <div>
            {(figure.kind === 'hero' || isOverlord) && (
              <p>
                <b>{game.content.callings[figure.calling]?.name}</b> {figure.xp} XP unspent
              </p>
            )}
            {!isOverlord && <Numbers game={game} figure={figure} />}
            <p className="faint">
              {Object.entries(sheet.attributes ?? {})
                .map(([name, value]) => `${capitalised(name)} ${value}`)
                .join(' · ')}
            </p>
            {arm && <Arms weapon={arm} />}
            <Statuses game={game} figure={figure} />
          </div>
        </div>
        <div className="d2-cards">
          {[...new Set(held)]
            .map((id) => game.power(id))
            .map((power) => (
              <Card key={power.id} power={power} note={note(power)} dim={note(power) !== undefined} />
            ))}
        </div>
      </div>
    </Dialog>
  );
}
