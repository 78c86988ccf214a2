import type { ReactElement } from 'react';
import type { Departed, Figure } from '../../../../games/frostgrave/model/state';
import { statOf } from '../../../../games/frostgrave/rules/stats';
import { bandName } from '../../../../games/frostgrave/rules/turn';
import { Icon } from '../../../art/Icon';
import { foldOpenPanel, useFold } from '../../../shell/table/use-fold';
import { classes } from '../../../ui/classes';
import { Fold } from '../../../ui/Fold';
import { Meter } from '../../../ui/Meter';
import { Tip } from '../../../ui/Tip';
import { statusOf, subtitleOf } from '../board/describe';
import { effectsOn, healthColour } from '../board/looks';
import { effectIcon } from '../cards';
import { usePlay } from './context';
import { Portrait, Sigil } from './Portrait';
import { shownOptions } from './tools';

const FATES: Record<Departed['fate'], string> = { fell: 'Down', left: 'Left', vanished: 'Gone', deserted: 'Deserted' };
/** On a lower screen, only the first warband starts unfolded. */
const ROOM_FOR_TWO = 850;

interface BandsProps {
  acting: string | undefined;
  onLook: (figure: Figure) => void;
}

function Member({ figure, acting, onLook }: BandsProps & { figure: Figure }): ReactElement {
  const { scene, asked, busy, choose, show } = usePlay();
  const most = statOf(scene, figure, 'health');
  const call = (asked && !busy ? shownOptions(asked.decision) : []).find(
    ({ action }) => action.type === 'activate' && action.figure === figure.id,
  );
  const pick = (): void => {
    onLook(figure);
    foldOpenPanel();
    if (call) choose(call.key);
    else show({ type: 'sheet', figure: figure.id });
  };
  const isDone = figure.activated && !figure.activation;
  return (
    <li>
      <Tip tip={[subtitleOf(scene, figure), ...statusOf(scene, figure)].join(' · ')} side="right">
        <button
          type="button"
          className={classes('battle-member', call && 'ready', isDone && 'done')}
          aria-current={figure.id === acting || undefined}
          onClick={pick}
        >
          <Portrait figure={figure} size={21} />
          <span className="name">{figure.name}</span>
          {scene.treasureOf(figure) && <Icon name="locked-chest" label="Carries treasure" className="gold" />}
          {scene.inCombat(figure) && <Icon name="crossed-swords" label="In combat" />}
          {effectsOn(scene, figure)
            .slice(0, 1)
            .map(({ id, name }) => (
              <Icon key={id} name={effectIcon(id)} label={name} />
            ))}
          {isDone && <Icon name="check-mark" label="Has activated" size={11} />}
          <Meter
            label="Health"
            icon="hearts"
            colour={`color-mix(in srgb, ${healthColour(figure, most)} 62%, black)`}
            value={figure.health}
            max={most}
          />
        </button>
      </Tip>
    </li>
  );
}

function Band({
  seat,
  foldedAtFirst,
  ...props
}: BandsProps & { seat: string | null; foldedAtFirst: boolean }): ReactElement | null {
  const { scene } = usePlay();
  const [folded, toggle] = useFold(`warband ${seat ?? 'wild'}`, foldedAtFirst);
  const { figures, reserve, gone } = scene.field;
  const present = [...figures, ...reserve]
    .filter(({ side }) => side === seat)
    .sort((a, b) => Number(scene.isCaster(b)) - Number(scene.isCaster(a)));
  const lost = gone.filter(({ band, member }) => band === seat && member !== undefined);
  if (present.length + lost.length === 0) return null;
  return (
    <Fold
      title={seat === null ? 'Creatures' : bandName(scene, seat)}
      className="battle-band"
      folded={folded}
      onToggle={toggle}
    >
      <Sigil side={seat} />
      {!folded && (
        <ul>
          {present.map((figure) => (
            <Member key={figure.id} figure={figure} {...props} />
          ))}
          {lost.map((figure) => (
            <li key={figure.id} className="battle-member gone">
              <Portrait figure={figure} size={21} />
              <span className="name">{figure.name}</span>
              {FATES[figure.fate]}
            </li>
          ))}
        </ul>
      )}
    </Fold>
  );
}

/** Each warband on the table, the person's own first, and then the creatures. */
export function Bands(props: BandsProps): ReactElement {
  const { scene, seats, asked } = usePlay();
  const playing = seats
    .filter(({ id }) => scene.field.order.includes(id))
    .sort((a, b) => Number(b.holder === 'person') - Number(a.holder === 'person'));
  const hasRoom = playing.length <= 2 && innerHeight >= ROOM_FOR_TWO;
  // Where only one fits, two people at one screen each see their own.
  const open = playing.find(({ id }) => id === asked?.decision.seat) ?? playing[0];
  return (
    <>
      {playing.map(({ id }) => (
        <Band key={id} seat={id} foldedAtFirst={id !== open?.id && !hasRoom} {...props} />
      ))}
      <Band seat={null} foldedAtFirst={playing.length > 1} {...props} />
    </>
  );
}
