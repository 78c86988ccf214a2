import { type ReactElement, useMemo, useState } from 'react';
import type { Scenario } from '../../games/scenario';
import type { Config } from '../../kernel/rule-set';
import { completeConfig, LARGEST_SEED } from '../../match/setup';
import { HEROES, partySizesOf, type Run } from '../../sim/balance/run';
import { SettingField } from '../shell/front/SettingField';
import { Button } from '../ui/Button';
import { Field } from '../ui/Field';

export type Choices = Pick<Run, 'config' | 'games' | 'sizes' | 'seed'>;

interface RunFormProps {
  scenario: Scenario;
  /** Settings to begin with, in place of the defaults. */
  config: Config | undefined;
  busy: boolean;
  onRun: (choices: Choices) => void;
}

const MOST_GAMES = 100_000;
/** A scenario that allows for longer games than usual is a campaign, and each of its games takes seconds. */
const usualGames = ({ longest }: Scenario): number => (longest === undefined ? 120 : 12);

export function RunForm({ scenario, config: given, busy, onRun }: RunFormProps): ReactElement {
  const [games, setGames] = useState(usualGames(scenario));
  const [seed, setSeed] = useState(1);
  const [leftOut, setLeftOut] = useState<readonly number[]>([]);
  const [changed, setChanged] = useState<Config>({});
  const defaults = useMemo(() => completeConfig(scenario.settings, {}), [scenario]);
  const offered = useMemo(() => partySizesOf(scenario, defaults), [scenario, defaults]);
  // An edit to the scenario may have taken a setting away.
  const known = Object.entries({ ...given, ...changed }).filter(([key]) => key in defaults);
  const config = { ...defaults, ...Object.fromEntries(known) };
  const sizes = offered.filter((size) => !leftOut.includes(size));
  const toggle = (size: number): void =>
    setLeftOut(leftOut.includes(size) ? leftOut.filter((other) => other !== size) : [...leftOut, size]);
  const lacksSize = offered.length > 0 && sizes.length === 0;

  return (
    <form
      className="stack run-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy && !lacksSize) onRun({ config, games, sizes, seed });
      }}
    >
      <div className="row run-choices">
        <label className="row">
          Games
          <input
            type="number"
            required
            min={1}
            max={MOST_GAMES}
            defaultValue={games}
            onChange={({ target }) => setGames(Number(target.value))}
          />
        </label>
        {offered.length > 1 && (
          <div className="row" role="group" aria-label="Party sizes">
            shared among parties of
            {offered.map((size) => (
              <label key={size} className="row run-size">
                <input
                  type="checkbox"
                  aria-label={`${size} ${size === 1 ? 'hero' : 'heroes'}`}
                  checked={sizes.includes(size)}
                  onChange={() => toggle(size)}
                />
                {size}
              </label>
            ))}
          </div>
        )}
        <Button
          type="submit"
          tone="primary"
          barred={busy ? 'The bots are playing.' : lacksSize ? 'Pick at least one party size.' : undefined}
        >
          Run the report
        </Button>
      </div>
      <details>
        <summary>Settings</summary>
        <div className="run-settings">
          <Field label="First seed" help="Each later game adds 1. The same seed gives the same game.">
            {(id) => (
              <input
                id={id}
                type="number"
                required
                min={0}
                max={LARGEST_SEED}
                defaultValue={seed}
                onChange={({ target }) => setSeed(Number(target.value))}
              />
            )}
          </Field>
          {scenario.settings
            .filter(({ key }) => key !== HEROES)
            .map((setting) => (
              <SettingField
                key={setting.key}
                setting={setting}
                value={config[setting.key] ?? setting.default}
                onChange={(value) => setChanged({ ...changed, [setting.key]: value })}
              />
            ))}
        </div>
      </details>
    </form>
  );
}
