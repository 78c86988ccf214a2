import { type ReactElement, useState } from 'react';
import { knows, spellName } from '../../../../../games/frostgrave/campaign/band';
import { withSchool, withSpellToggled } from '../../../../../games/frostgrave/campaign/founding';
import {
  type Alignment,
  alignment,
  castingNumber,
  STARTING_SPELLS,
  schoolName,
  schoolsThatAre,
} from '../../../../../games/frostgrave/campaign/schools';
import { SCHOOLS, type School, type Warband } from '../../../../../games/frostgrave/model/warband';
import { Button } from '../../../../ui/Button';
import { Tip } from '../../../../ui/Tip';
import { SpellFace } from '../../cards';
import { content } from '../../in-use';
import { penaltyText } from '../../text/cards';
import { CardRow } from '../CardRow';
import { SchoolButtons } from './SchoolButtons';

const RULES: Readonly<Record<Alignment, string>> = {
  own: 'Take three spells of your own school.',
  aligned: 'Take one spell of each aligned school. Learning another replaces it.',
  neutral: 'Take one spell each from two of the five neutral schools.',
  opposed: 'A wizard starts with no spell of the opposed school.',
};

const ALIGNMENTS = ['own', 'aligned', 'neutral', 'opposed'] as const;

/** A new wizard's school and eight spells. */
export function StartingSpells({ band, reshape }: { band: Warband; reshape: (band: Warband) => void }): ReactElement {
  const [picked, setPicked] = useState<School>();
  const shown = picked ?? band.school;
  const relation = alignment(band.school, shown);
  const known = Object.keys(band.spells);
  const noteOn = (school: School): string => {
    const count = known.filter((id) => content.spells[id]?.school === school).length;
    return `${count > 0 ? `✓${count} ` : ''}${penaltyText(alignment(band.school, school))}`;
  };
  const changeSchool = (school: School): void => {
    reshape(withSchool(content, band, school));
    setPicked(undefined);
  };
  return (
    <div className="stack">
      <div className="row">
        <select
          aria-label="The wizard’s school"
          value={band.school}
          onChange={({ target }) => changeSchool(target.value as School)}
        >
          {SCHOOLS.map((school) => (
            <option key={school} value={school}>
              {schoolName(school)}
            </option>
          ))}
        </select>
        <h3>
          {known.length} of {STARTING_SPELLS} spells
        </h3>
      </div>
      <ul className="row known-spells" aria-label="Known spells">
        {known.map((id) => (
          <li key={id} data-hue={content.spells[id]?.school}>
            <Tip tip={<SpellFace id={id} number={castingNumber(content, band, id)} />}>
              <button type="button" onClick={() => setPicked(content.spells[id]?.school)}>
                {spellName(content, id)} <strong>{castingNumber(content, band, id)}</strong>
              </button>
            </Tip>
          </li>
        ))}
      </ul>
      <SchoolButtons
        picked={shown}
        schools={ALIGNMENTS.flatMap((one) => schoolsThatAre(band.school, one))}
        note={noteOn}
        onPick={setPicked}
      />
      <CardRow title={schoolName(shown)} note={RULES[relation]}>
        {Object.values(content.spells)
          .filter(({ school }) => school === shown)
          .map(({ id, name }) => {
            const verb = knows(band, id) ? 'Forget' : 'Learn';
            const actions = (
              <Button
                aria-label={`${verb} ${name}`}
                aria-pressed={knows(band, id)}
                barred={relation === 'opposed' ? RULES.opposed : undefined}
                onClick={() => reshape(withSpellToggled(content, band, id))}
              >
                {verb}
              </Button>
            );
            return (
              <SpellFace
                key={id}
                id={id}
                number={castingNumber(content, band, id)}
                stamp={knows(band, id) ? 'Known' : undefined}
                dimmed={relation === 'opposed'}
                actions={actions}
              />
            );
          })}
      </CardRow>
    </div>
  );
}
