import type { ReactElement } from 'react';
import { LEVEL_COST, levelsToSpend, withRole, wizardOf } from '../../../../../games/frostgrave/campaign/band';
import type { Dealing } from '../../../../../games/frostgrave/campaign/dealings';
import { statName } from '../../../../../games/frostgrave/campaign/profile';
import { castingNumber } from '../../../../../games/frostgrave/campaign/schools';
import { type Member, STATS } from '../../../../../games/frostgrave/model/warband';
import { plural } from '../../../../../kernel/words';
import { EffectFace, SpellFace, STAT_ICONS } from '../../cards';
import { content } from '../../in-use';
import { CardRow } from '../CardRow';
import { Deal } from './Deal';
import { ofKind, useDesk } from './desk';

interface ClimberProps {
  name: string;
  climber: Pick<Member, 'experience' | 'level'>;
  dealings: readonly Dealing[];
}

/** Someone's progress, and the stats among `dealings` that a level can raise. */
function Climber({ name, climber, dealings }: ClimberProps): ReactElement {
  const { experience = 0, level = 0 } = climber;
  const due = levelsToSpend(climber);
  return (
    <section className="stack" aria-label={name}>
      <p>
        <strong>{name}</strong> is level {level}, with {experience} experience.{' '}
        {due > 0 ? (
          <strong className="due">{plural(due, 'level')} to spend.</strong>
        ) : (
          <span className="faint">The next level comes at {(level + 1) * LEVEL_COST}.</span>
        )}
      </p>
      <div className="row">
        {STATS.map((stat) => (
          <Deal key={stat} dealing={dealings.find(({ card }) => card === stat)} icon={STAT_ICONS[stat]}>
            +1 {statName(stat)}
          </Deal>
        ))}
      </div>
    </section>
  );
}

export function Levels(): ReactElement {
  const desk = useDesk();
  const { band } = desk;
  const captain = withRole(band, 'captain');
  const promotions = ofKind(desk, 'promote');
  const spellFor = (dealing: Dealing): ReactElement => {
    const { key, kind, card = '' } = dealing;
    const number = castingNumber(content, band, card);
    const actions = <Deal dealing={dealing}>{kind === 'learn' ? 'Learn' : `Lower to ${number - 1}`}</Deal>;
    return <SpellFace key={key} id={card} number={number} actions={actions} />;
  };
  return (
    <div className="band-sections">
      <Climber name={wizardOf(band).name} climber={band} dealings={ofKind(desk, 'improve')} />
      {ofKind(desk, 'learn').length > 0 && (
        <CardRow title="In your grimoires" note="A level learns one.">
          {ofKind(desk, 'learn').map(spellFor)}
        </CardRow>
      )}
      <CardRow title="Spells" note="A level takes 1 off a casting number.">
        {ofKind(desk, 'practise').map(spellFor)}
      </CardRow>
      {captain && <Climber name={captain.name} climber={captain} dealings={promotions} />}
      {captain && levelsToSpend(captain) > 0 && (
        <CardRow title="Tricks" note="A captain’s level learns one.">
          {promotions.map(
            (dealing) =>
              dealing.card &&
              dealing.card in content.effects && (
                <EffectFace key={dealing.key} id={dealing.card} actions={<Deal dealing={dealing}>Learn</Deal>} />
              ),
          )}
        </CardRow>
      )}
    </div>
  );
}
