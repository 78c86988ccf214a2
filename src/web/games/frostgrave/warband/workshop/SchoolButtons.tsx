import type { ReactElement } from 'react';
import { schoolName } from '../../../../../games/frostgrave/campaign/schools';
import { SCHOOLS, type School } from '../../../../../games/frostgrave/model/warband';
import { Button } from '../../../../ui/Button';
import { SCHOOL_ICONS } from '../../cards';

interface SchoolButtonsProps {
  picked: School;
  schools?: readonly School[];
  /** A second line on each. */
  note?: (school: School) => string;
  onPick: (school: School) => void;
}

export function SchoolButtons({ picked, schools = SCHOOLS, note, onPick }: SchoolButtonsProps): ReactElement {
  return (
    <fieldset className="school-buttons" aria-label="Schools">
      {schools.map((school) => (
        <Button
          key={school}
          icon={SCHOOL_ICONS[school]}
          aria-pressed={school === picked}
          onClick={() => onPick(school)}
        >
          <span>
            {schoolName(school)}
            {note && <small>{note(school)}</small>}
          </span>
        </Button>
      ))}
    </fieldset>
  );
}
