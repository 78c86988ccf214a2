import type { ReactElement } from 'react';
import type { Dealing } from '../../../../../games/frostgrave/campaign/dealings';
import { Dialog } from '../../../../ui/Dialog';
import { EffectFace } from '../../cards';
import { CardRow } from '../CardRow';
import { Deal } from './Deal';
import { useDesk } from './desk';

interface EffectPickerProps {
  title: string;
  note?: string;
  verb: string;
  dealings: readonly Dealing[];
  /** The field of a dealing that names its effect. */
  by: 'card' | 'variant';
  onClose: () => void;
}

/** One of several dealings that differ in an effect, such as an order or a trick. */
export function EffectPicker({ title, note, verb, dealings, by, onClose }: EffectPickerProps): ReactElement {
  const { deal } = useDesk();
  const pick = (dealing: Dealing): void => {
    deal(dealing);
    onClose();
  };
  return (
    <Dialog title={title} width={1000} onClose={onClose}>
      <CardRow note={note}>
        {dealings.map((dealing) => (
          <EffectFace
            key={dealing.key}
            id={dealing[by] ?? ''}
            actions={
              <Deal dealing={dealing} onClick={() => pick(dealing)}>
                {verb}
              </Deal>
            }
          />
        ))}
      </CardRow>
    </Dialog>
  );
}
