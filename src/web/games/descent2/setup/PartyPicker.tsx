import './party-picker.css';
import type { ReactElement } from 'react';
import { must } from '../../../../kernel/lists';
import type { PartyPickerProps } from '../../../shell/game-module';
import { Button } from '../../../ui/Button';
import { SelectField } from '../../../ui/Field';
import { Tip } from '../../../ui/Tip';
import { Card, Portrait, tinted } from '../cards/Card';
import { ARCHETYPE_HUES } from '../cards/looks';
import { sheetLines } from '../cards/words';
import { cards } from '../in-use';
import { BOT, HERO_SEATS, holdersFor, sideOf } from './seating';

const SIDES = [
  { side: 'heroes', icon: 'swordman', name: 'The heroes' },
  { side: 'overlord', icon: 'overlord-helm', name: 'The overlord' },
  { side: 'both', icon: 'theater-curtains', name: 'Both sides' },
] as const;

const PLAYERS = [
  { value: 'person', label: 'You' },
  { value: BOT, label: 'A bot' },
];

function Recruit({ seat, draft, onChange }: PartyPickerProps & { seat: string }): ReactElement {
  const { config, holders } = draft;
  const pairIn = (each: string): string[] => String(config[each]).split('/');
  const [type = '', calling = ''] = pairIn(seat);
  const others = HERO_SEATS.filter((each) => each !== seat);
  const inUse = others.filter((each) => HERO_SEATS.indexOf(each) < Number(config.heroes)).flatMap(pairIn);
  const callingsFor = (hero: string): string[] =>
    Object.values(cards.callings)
      .filter(({ id, archetype }) => archetype === cards.heroes[hero]?.archetype && !inUse.includes(id))
      .map(({ id }) => id);
  const pick = (hero: string, picked = callingsFor(hero)[0]): void =>
    onChange({ ...draft, config: { ...config, [seat]: `${hero}/${picked}` } });
  const { archetype } = must(cards.heroes[type], 'the hero');
  const sheet = must(cards.sheets[type], 'the sheet');
  const powers = Object.values(cards.powers);
  const place = HERO_SEATS.indexOf(seat) + 1;
  return (
    <section className="panel stack d2-recruit" style={tinted(ARCHETYPE_HUES[archetype])} aria-label={`Hero ${place}`}>
      <div className="row">
        <Portrait of={{ type }} size={58} />
        <div>
          <h2>{sheet.name}</h2>
          {sheetLines(sheet).map((line) => (
            <p key={line} className="faint">
              {line}
            </p>
          ))}
        </div>
      </div>
      <SelectField
        label="Hero"
        value={type}
        choices={Object.values(cards.heroes)
          .filter(({ id }) => id === type || (!inUse.includes(id) && callingsFor(id).length > 0))
          .map((hero) => ({ value: hero.id, label: `${hero.name} (${hero.archetype})` }))}
        onChange={pick}
      />
      <SelectField
        label="Class"
        value={calling}
        choices={[...new Set([calling, ...callingsFor(type)])]
          .sort()
          .map((value) => ({ value, label: cards.callings[value]?.name ?? value }))}
        onChange={(picked) => pick(type, picked)}
      />
      <SelectField
        label="Played by"
        value={holders[seat] ?? 'person'}
        choices={PLAYERS}
        onChange={(holder) => onChange({ ...draft, holders: { ...holders, [seat]: holder } })}
      />
      {powers
        .filter(({ id }) => sheet.powers.includes(id))
        .map(({ id, kind, text }) => (
          <p key={id}>
            <b>{kind === 'feat' ? 'Heroic feat' : 'Ability'}.</b> {text}
          </p>
        ))}
      <div className="chips">
        {powers
          .filter((power) => power.calling === calling && !power.xp)
          .map((power) => (
            <Tip key={power.id} tip={<Card power={power} />} onTap>
              <span className="chip">{power.name}</span>
            </Tip>
          ))}
      </div>
    </section>
  );
}

export function PartyPicker(props: PartyPickerProps): ReactElement {
  const { scenario, draft, onChange } = props;
  const { config } = draft;
  const heroes = Number(config.heroes);
  return (
    <div className="stack d2-picker">
      <p>{scenario.blurb}</p>
      <div className="row">
        <div className="row" role="group" aria-label="Who you play">
          {SIDES.map(({ side, icon, name }) => (
            <Button
              key={side}
              icon={icon}
              aria-pressed={side === sideOf(draft)}
              onClick={() => onChange({ config, holders: holdersFor(side, heroes) })}
            >
              {name}
            </Button>
          ))}
        </div>
        <span className="spacer" />
        <div className="row" role="group" aria-label="Number of heroes">
          Heroes
          {[2, 3, 4].map((count) => (
            <Button
              key={count}
              aria-pressed={count === heroes}
              onClick={() =>
                onChange({ config: { ...config, heroes: count }, holders: holdersFor(sideOf(draft), count) })
              }
            >
              {count}
            </Button>
          ))}
        </div>
      </div>
      <div className="d2-recruits">
        {HERO_SEATS.slice(0, heroes).map((seat) => (
          <Recruit key={seat} seat={seat} {...props} />
        ))}
      </div>
    </div>
  );
}
