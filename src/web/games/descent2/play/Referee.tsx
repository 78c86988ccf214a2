import { type ReactElement, useState } from 'react';
import { CONDITIONS, SIDES } from '../../../../games/descent2/model/state';
import { isStanding } from '../../../../games/descent2/rules/figures';
import { capitalised } from '../../../../kernel/words';
import { AmendNumber, AmendPick, useCorrect } from '../../../shell/table/Amend';
import { SelectField } from '../../../ui/Field';
import { usePlay } from './context';

export function Referee(): ReactElement {
  const { view } = usePlay();
  const correct = useCorrect();
  const [picked, setPicked] = useState<string>();
  const target =
    view.figures.find(({ id }) => id === picked) ??
    (picked === 'overlord' ? undefined : view.figures[0]) ??
    view.overlord.self;
  const { field } = view;
  const figure = target.id;
  const amend = (type: 'damage' | 'fatigue' | 'xp', label: string): ReactElement => (
    <AmendNumber label={label} value={target[type]} correction={(value) => ({ type, figure, value })} />
  );
  const conditions = (on: boolean): ReactElement => (
    <AmendPick
      label={on ? 'Add a condition' : 'Remove a condition'}
      verb={on ? 'Add' : 'Remove'}
      choices={CONDITIONS.filter((each) => target.conditions.includes(each) !== on).map((value) => ({
        value,
        label: capitalised(value),
      }))}
      onPick={(condition) => correct({ type: 'condition', figure, condition, on })}
    />
  );
  return (
    <div className="referee">
      {view.campaign && (
        <AmendNumber label="Gold" value={view.gold} correction={(value) => ({ type: 'gold', value })} />
      )}
      {field &&
        SIDES.map((side) => (
          <AmendNumber
            key={side}
            label={`Score of the ${side}`}
            value={field.score[side]}
            correction={(value) => ({ type: 'score', side, value })}
          />
        ))}
      <section>
        <SelectField
          label="Figure"
          value={figure}
          choices={[...view.figures, view.overlord.self].map(({ id, name }) => ({ value: id, label: name }))}
          onChange={setPicked}
        />
        {(target.kind === 'hero' || target.kind === 'overlord') && amend('xp', 'XP')}
        {isStanding(target) && (
          <>
            {amend('damage', 'Damage')}
            {target.kind === 'hero' && amend('fatigue', 'Fatigue')}
            {conditions(true)}
            {conditions(false)}
          </>
        )}
      </section>
    </div>
  );
}
