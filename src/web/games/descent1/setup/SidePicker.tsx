import type { ReactElement } from 'react';
import type { IconName } from '../../../art/icon-names';
import type { PartyPickerProps } from '../../../shell/game-module';
import { Button } from '../../../ui/Button';
import { Origin } from '../../../ui/Origin';
import { type Sides, sidesOf, withSides } from './seating';

const CHOICES: readonly { sides: Sides; icon: IconName; name: string; gist: string }[] = [
  { sides: 'heroes', icon: 'swordman', name: 'The heroes', gist: 'against a bot overlord' },
  { sides: 'overlord', icon: 'overlord-helm', name: 'The overlord', gist: 'against bot heroes' },
  { sides: 'both', icon: 'theater-curtains', name: 'Both sides', gist: 'sharing this screen' },
  { sides: 'alone', icon: 'three-friends', name: 'No overlord', gist: 'as in Descent Quest' },
];

export function SidePicker({ scenario, draft, onChange }: PartyPickerProps): ReactElement {
  const isQuest = scenario.settings.some(({ key }) => key === 'overlord');
  return (
    <section className="sides" aria-label="Who you play">
      <p>{scenario.blurb}</p>
      <div>
        {CHOICES.filter(({ sides }) => isQuest || sides !== 'alone').map(({ sides, icon, name, gist }) => (
          <Button
            key={sides}
            icon={icon}
            aria-pressed={sides === sidesOf(draft)}
            onClick={() => onChange(withSides(draft, sides))}
          >
            <span>
              {name}
              <small>{gist}</small>
            </span>
          </Button>
        ))}
      </div>
      <p className="faint">
        <Origin origin="house" />{' '}
        {isQuest
          ? 'The printed map of this quest is lost. This one is our own, drawn to fit the quest’s rules.'
          : 'The printed maps are lost, and so are most cards. Those here are our own, made to fit the rules.'}
      </p>
    </section>
  );
}
