import { type ReactElement, useState } from 'react';
import { isOnMap, isStanding } from '../../../../games/descent1/campaign/overland/trails';
import { lieutenantOf, realmOf } from '../../../../games/descent1/campaign/realm';
import { campaignOf, PARTY, scoreOf, TAMALIR, tallyOf, xpOf } from '../../../../games/descent1/campaign/table';
import { OVERLORD } from '../../../../games/descent1/model/overlord';
import { AmendNumber, AmendPick, useCorrect } from '../../../shell/table/Amend';
import { type Pickable, SelectField } from '../../../ui/Field';
import { usePlay } from '../play/context';

/** The referee's changes to what lies outside a fight. */
export function CampaignCorrections(): ReactElement {
  const { scene } = usePlay();
  const correct = useCorrect();
  const { state } = scene;
  const { cities, lieutenants, fight } = campaignOf(state);
  const seats = [
    ...state.heroes.map((hero) => ({ value: hero.id, label: scene.nameOf(hero) })),
    { value: OVERLORD, label: 'The overlord' },
  ];
  const pawns = [
    { value: PARTY, label: 'The party' },
    ...Object.keys(lieutenants).map((id) => ({ value: id, label: lieutenantOf(scene, id).name })),
  ];
  const places = Object.values(realmOf(scene).places)
    .filter(({ id }) => isOnMap(scene, id))
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const [figure, setFigure] = useState<string>(OVERLORD);
  const [city, setCity] = useState<string>(TAMALIR);
  const [who, setWho] = useState<string>(PARTY);
  return (
    <section aria-label="The campaign">
      <AmendNumber
        label="The overlord’s conquest"
        value={scoreOf(state).overlord}
        correction={(value) => ({ type: 'dark-conquest', value })}
      />
      <AmendNumber
        label="Treasury"
        value={tallyOf(state).treasury}
        correction={(value) => ({ type: 'treasury', value })}
      />
      <AmendNumber label="XP" value={xpOf(state, figure)} correction={(value) => ({ type: 'xp', figure, value })}>
        <Which label="Whose XP" value={figure} choices={seats} onChange={setFigure} />
      </AmendNumber>
      <AmendNumber
        label="Siege tokens"
        value={cities[city]?.siege ?? 0}
        correction={(value) => ({ type: 'siege', place: city, value })}
      >
        <Which
          label="City"
          value={city}
          choices={places.filter(({ value }) => isStanding(scene, value))}
          onChange={setCity}
        />
      </AmendNumber>
      {!fight && (
        <>
          <SelectField label="Who is moved" value={who} choices={pawns} onChange={setWho} />
          <AmendPick
            label="Move to a place"
            verb="Move"
            choices={places}
            onPick={(place) => correct({ type: 'relocate', who, place })}
          />
        </>
      )}
    </section>
  );
}

function Which(props: {
  label: string;
  value: string;
  choices: readonly Pickable[];
  onChange: (value: string) => void;
}): ReactElement {
  return (
    <select aria-label={props.label} value={props.value} onChange={({ target }) => props.onChange(target.value)}>
      {props.choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
