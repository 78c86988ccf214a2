import type { ReactElement } from 'react';
import type { Action } from '../../../../games/descent1/model/actions';
import { Icon } from '../../../art/Icon';
import { OptionButton } from '../../../shell/table/Answers';
import type { ButtonProps } from '../../../ui/Button';
import { usePlay } from '../play/context';
import { hasPlace, isBarred, isFree, type Shown } from '../play/options';

function Cost({ action }: { action: Action }): ReactElement | null {
  // A card's own label states its costs.
  const price = 'price' in action && action.type !== 'use' ? action.price : undefined;
  if (!price || price.movement + price.fatigue === 0) return null;
  return (
    <span className="cost">
      <Icon name="footprint" label="Movement points:" />
      {price.movement}
      {price.fatigue > 0 && (
        <>
          <Icon name="drop" label="Fatigue:" />
          {price.fatigue}
        </>
      )}
    </span>
  );
}

/** A button for one option of the open decision, with its price. The board previews it on hover. */
export function ChoiceButton({ option, children, ...rest }: ButtonProps & { option: Shown }): ReactElement {
  const { decision, suggested, marked, choose, consider, trading, overlay } = usePlay();
  const free = decision !== undefined && isFree(decision.topic);
  const previewed = (hasPlace(option) || ['to-town', 'play'].includes(option.action.type)) && !isBarred(option);
  return (
    <OptionButton
      option={option}
      suggested={option.key === suggested && !(free && (trading || overlay))}
      aria-pressed={decision?.kind === 'some' ? marked.includes(option.key) : undefined}
      data-action={option.action.type}
      data-option={option.key}
      onChoose={choose}
      onPointerEnter={previewed ? () => consider(option) : undefined}
      onPointerLeave={previewed ? () => consider(undefined) : undefined}
      onFocus={previewed ? () => consider(option) : undefined}
      onBlur={previewed ? () => consider(undefined) : undefined}
      {...rest}
    >
      {children ?? option.label}
      <Cost action={option.action} />
    </OptionButton>
  );
}
