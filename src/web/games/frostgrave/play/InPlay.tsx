import type { ReactElement } from 'react';
import { plural } from '../../../../kernel/words';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';
import { Tip } from '../../../ui/Tip';
import { effectIcon } from '../cards';
import { usePlay } from './context';

/** What bears on the whole table and has no place on it: lasting spells, and the creatures that are still caged. */
export function InPlay(): ReactElement {
  const { scene } = usePlay();
  const { marks } = scene.field;
  const caged = marks.flatMap(({ id, ref }) =>
    id === 'caged-beast' && ref ? scene.profileOf({ profile: ref }).name : [],
  );
  const chips: { icon: IconName; label: string; tip: string | undefined }[] = marks
    .filter(({ id, at, outline }) => !at && !outline && scene.effect(id).kind === 'spell')
    .map(({ id, ref = '' }) => {
      const { name, text } = scene.effect(id);
      const about = scene.content.spells[ref]?.name;
      return { icon: effectIcon(id), label: about ? `${name}: ${about}` : name, tip: text };
    });
  if (caged.length > 0)
    chips.push({ icon: 'cage', label: `${plural(caged.length, 'creature')} caged`, tip: caged.join(', ') });
  return (
    <ul className="chips battle-in-play" aria-label="In play">
      {chips.map(({ icon, label, tip }, index) => (
        <Tip key={index} tip={tip} side="bottom" onTap>
          <li className="chip">
            <Icon name={icon} />
            {label}
          </li>
        </Tip>
      ))}
    </ul>
  );
}
