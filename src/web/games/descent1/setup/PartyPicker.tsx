import './setup.css';
import { type CSSProperties, type ReactElement, useEffect, useState } from 'react';
import type { HeroCard } from '../../../../games/descent1/model/cards';
import { DISCIPLINES } from '../../../../games/descent1/model/keywords';
import { rulesText } from '../../../../games/descent1/text/cards';
import { Icon } from '../../../art/Icon';
import type { PartyPickerProps } from '../../../shell/game-module';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { Origin } from '../../../ui/Origin';
import { emblemOf } from '../board/emblems';
import { ContentContext, useContent } from '../cards/content';
import { Explained } from '../cards/Explained';
import { Portrait } from '../cards/Portrait';
import { Stat, Traits } from '../cards/Stat';
import { contentOf, heroesFor } from './roster';
import { SidePicker } from './SidePicker';
import { heroSeats, partySizes, withParty } from './seating';

export const PARTY_SETTINGS = ['heroes', 'party', 'overlord'];

function HeroChoice(props: { hero: HeroCard; picked: boolean; full: boolean; onToggle: () => void }): ReactElement {
  const { hero, picked, full, onToggle } = props;
  const content = useContent();
  const skills = DISCIPLINES.filter((name) => hero.skills[name] > 0).map((name) => `${hero.skills[name]} ${name}`);
  return (
    <li
      className={classes('hero-choice', picked && 'picked')}
      style={{ '--hue': emblemOf(hero.id).hue } as CSSProperties}
    >
      <button type="button" aria-pressed={picked} disabled={full && !picked} onClick={onToggle}>
        <Portrait card={hero.id} size={46} />
        <h3>{hero.name}</h3>
        {picked && <Icon name="check-mark" />}
      </button>
      <div className="hero-stats">
        <Stat of="wounds" value={hero.wounds} />
        <Stat of="fatigue" value={hero.fatigue} />
        <Stat of="armor" value={hero.armor} />
        <Stat of="speed" value={hero.speed} />
        <Traits dice={(type) => hero.traits[type]} />
        <Stat of="conquest" value={hero.conquest} />
      </div>
      <p>
        <Explained text={rulesText(content, hero).join(' ')} />
      </p>
      <footer>
        {skills.join(', ')}
        <Origin origin={hero.origin} />
      </footer>
    </li>
  );
}

/** The party's size, who is in it, and who plays each. A place left open is dealt a random hero. */
export function PartyPicker({ scenario, draft, onChange }: PartyPickerProps): ReactElement {
  const [query, setQuery] = useState('');
  const size = Number(draft.config.heroes);
  const content = contentOf(scenario);
  const heroes = heroesFor(content, draft.config);
  const named = `${draft.config.party ?? ''}`.split(',').filter(Boolean);
  const party = named.filter((id) => heroes.some((hero) => hero.id === id));
  const seats = heroSeats(size);
  const { sizes } = partySizes(scenario);

  const change = (count: number, picked: readonly string[]): void => onChange(withParty(draft, count, picked));
  // A hero leaves the party with its expansion.
  useEffect(() => {
    if (party.length < named.length) change(size, party);
  });
  const toggle = (id: string): void => {
    const picked = party.includes(id) ? party.filter((other) => other !== id) : [...party, id];
    change(Math.max(size, picked.length), picked);
  };
  const matches = (hero: HeroCard): boolean =>
    [hero.name, ...rulesText(content, hero)].join(' ').toLowerCase().includes(query.trim().toLowerCase());

  return (
    <ContentContext value={content}>
      {scenario.sides.includes('overlord') && <SidePicker scenario={scenario} draft={draft} onChange={onChange} />}
      <section className="muster" aria-label="The party">
        <div className="row">
          <h2>The party</h2>
          <div className="row" role="group" aria-label="Number of heroes">
            {sizes.map((count) => (
              <Button key={count} aria-pressed={count === size} onClick={() => change(count, party)}>
                {count}
              </Button>
            ))}
          </div>
          <span className="spacer" />
          <input
            type="search"
            aria-label="Find a hero"
            placeholder="Find a hero"
            value={query}
            onChange={({ target }) => setQuery(target.value)}
          />
        </div>
        <ol>
          {seats.map((seat, place) => {
            const hero = content.heroes[party[place] ?? ''];
            return (
              <li key={seat} className="panel">
                {hero ? (
                  <button type="button" aria-label={`Remove ${hero.name}`} onClick={() => toggle(hero.id)}>
                    <Portrait card={hero.id} size={40} />
                  </button>
                ) : (
                  <Icon name="rolling-dices" size={40} />
                )}
                <strong>{hero?.name ?? 'Random hero'}</strong>
                <select
                  aria-label={`Who plays hero ${place + 1}`}
                  value={draft.holders[seat] ?? 'person'}
                  onChange={({ target }) => onChange({ ...draft, holders: { ...draft.holders, [seat]: target.value } })}
                >
                  <option value="person">You</option>
                  <option value="standard">A bot</option>
                </select>
              </li>
            );
          })}
        </ol>
      </section>
      <ul className="hero-choices" aria-label="Heroes">
        {heroes.filter(matches).map((hero) => (
          <HeroChoice
            key={hero.id}
            hero={hero}
            picked={party.includes(hero.id)}
            full={party.length === sizes.at(-1)}
            onToggle={() => toggle(hero.id)}
          />
        ))}
      </ul>
    </ContentContext>
  );
}
