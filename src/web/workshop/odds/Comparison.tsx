import { type ReactElement, useMemo, useState } from 'react';
import { type Armoury, FURTHEST } from '../../../games/armoury';
import { unique } from '../../../kernel/lists';
import { percent, plural } from '../../../kernel/words';
import { completeConfig } from '../../../match/setup';
import { SettingField } from '../../shell/front/SettingField';
import { AtDistance } from './AtDistance';
import { DistanceChart } from './DistanceChart';
import { type Entrant } from './entrant';
import { type Slots, WeaponPicker } from './WeaponPicker';

export function Comparison({ armoury }: { armoury: Armoury }): ReactElement {
  const { settings, weapons, harm } = armoury;
  const [config, setConfig] = useState(() => completeConfig(settings, {}));
  const [slots, setSlots] = useState<Slots>(armoury.usual);
  const [distance, setDistance] = useState(1);
  const target = useMemo(() => armoury.target(config), [armoury, config]);
  const entrants = useMemo(
    () =>
      slots.flatMap((id, slot): Entrant[] => {
        const weapon = armoury.weapons.find((each) => each.id === id);
        if (!weapon) return [];
        const byDistance = Array.from({ length: FURTHEST }, (_, index) =>
          armoury.chances(config, weapon.id, index + 1),
        );
        return [{ weapon, slot, byDistance }];
      }),
    [armoury, config, slots],
  );
  const chart = { entrants, distance };

  return (
    <>
      <aside className="stack">
        {unique(settings.map(({ group }) => group)).map((group) => (
          <section key={group} className="panel stack">
            <h3>{group}</h3>
            {settings
              .filter((setting) => setting.group === group)
              .map((setting) => (
                <SettingField
                  key={setting.key}
                  setting={setting}
                  value={config[setting.key] ?? setting.default}
                  onChange={(value) => setConfig({ ...config, [setting.key]: value })}
                />
              ))}
          </section>
        ))}
        <WeaponPicker weapons={weapons} slots={slots} onChange={setSlots} />
      </aside>
      <main className="stack">
        <section className="panel stack">
          <div className="row">
            <div>
              <h2>{target.name}</h2>
              <p className="faint">{target.text}</p>
            </div>
            <span className="spacer" />
            <label className="row odds-distance">
              Distance
              <input
                type="range"
                min={1}
                max={FURTHEST}
                value={distance}
                onChange={({ target: { value } }) => setDistance(Number(value))}
              />
              <b>{plural(distance, 'space')}</b>
            </label>
          </div>
          {entrants.length > 0 ? (
            <AtDistance entrants={entrants} distance={distance} health={target.health} harm={harm} />
          ) : (
            <p>Pick some weapons to compare.</p>
          )}
        </section>
        {entrants.length > 0 && (
          <section className="panel odds-charts" aria-label="By distance">
            <DistanceChart {...chart} title="Chance to hit" measure="hit" step={1} format={percent} />
            <DistanceChart {...chart} title="Chance to kill" measure="kill" step={0.2} format={percent} />
            <DistanceChart
              {...chart}
              title={`Mean ${harm}`}
              measure="mean"
              step={2}
              format={(mean) => `${Number(mean.toFixed(1))}`}
            />
          </section>
        )}
        <p className="faint">
          Exact odds of one attack on an unhurt monster, as the board shows them. Surges are spent for the most {harm};
          no fatigue, skill or re-roll is used.
        </p>
      </main>
    </>
  );
}
