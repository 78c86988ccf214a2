import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { unique } from '../../../kernel/lists';
import { capitalised } from '../../../kernel/words';
import type { RealDice, ScenarioListing } from '../../../match/protocol';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { ORIGINS } from '../../ui/Origin';
import { listScenarios } from '../api';
import { RealDiceField } from '../dice/RealDiceField';
import { type Draft, type GameModule, useGameModule } from '../game-module';
import { Interlude } from '../Interlude';
import { PackChoice } from '../packs/PackChoice';
import type { Shelved } from '../packs/shelf';
import { UnderPacks } from '../packs/UnderPacks';
import { linkTo } from '../route';
import { useLoaded } from '../use-loaded';
import { BotLevelField } from './BotLevelField';
import { SettingField } from './SettingField';
import { type PackedSetup, useSetupPacks } from './use-setup-packs';
import { useStart } from './use-start';

function OriginsNote(): ReactElement {
  return (
    <section className="panel stack">
      <h3>Where the cards come from</h3>
      <p className="faint">Not every original card survives, so each one here says what it is.</p>
      {Object.entries(ORIGINS).map(([origin, meaning]) => (
        <p key={origin}>
          <strong>{capitalised(origin)}.</strong> {meaning}
        </p>
      ))}
    </section>
  );
}

const bringIntoView = (panel: HTMLElement | null): void => panel?.scrollIntoView({ block: 'nearest' });

interface SetupFormProps {
  packed: PackedSetup;
  module: GameModule;
  /** Other packs draw the form afresh, so what has been chosen is kept above it. */
  drafting: [Draft, (draft: Draft) => void];
  seeding: [string, (seed: string) => void];
  rolling: [RealDice, (realDice: RealDice) => void];
  onPacks: (chosen: Shelved[]) => Promise<void>;
}

function SetupForm({
  packed,
  module,
  drafting: [draft, setDraft],
  seeding: [seed, setSeed],
  rolling: [realDice, setRealDice],
  onPacks,
}: SetupFormProps): ReactElement {
  const { scenario, files, chosen, cards, unused } = packed;
  const [start, starting] = useStart();

  const settings = scenario.settings.filter(({ key }) => !module.partySettings.includes(key));
  const game = { scenario: scenario.id, files, ...draft, realDice, seed: seed === '' ? undefined : Number(seed) };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    start(game);
  };
  return (
    <form className="setup" onSubmit={submit}>
      <header>
        <a className="button quiet" href={linkTo({ page: 'front' })}>
          ‹ Back
        </a>
        <h1>{scenario.title}</h1>
        <Button
          size="large"
          tip="Send a link, and choose seats together."
          onClick={() => start({ ...game, holders: {}, gather: true })}
        >
          With friends
        </Button>
        <Button type="submit" tone="primary" size="large" aria-busy={starting}>
          Begin
        </Button>
      </header>
      <main>
        <module.PartyPicker scenario={scenario} draft={draft} onChange={setDraft} />
      </main>
      <aside>
        <section className="panel stack">
          <h3>Bots</h3>
          <BotLevelField />
        </section>
        {unique(settings.map(({ group }) => group)).map((group) => (
          <section key={group} className="panel stack">
            <h3>{capitalised(group)}</h3>
            {settings
              .filter((setting) => setting.group === group)
              .map((setting) => (
                <SettingField
                  key={setting.key}
                  setting={setting}
                  value={draft.config[setting.key] ?? setting.default}
                  onChange={(value) => setDraft({ ...draft, config: { ...draft.config, [setting.key]: value } })}
                />
              ))}
          </section>
        ))}
        <section className="panel stack">
          <h3>Chance</h3>
          <RealDiceField value={realDice} onChange={setRealDice} />
          <Field label="Seed" help="The same seed and the same moves give the same game. Leave it empty for a new one.">
            {(id) => (
              <input id={id} type="number" min={0} value={seed} onChange={({ target }) => setSeed(target.value)} />
            )}
          </Field>
        </section>
        <section className="panel stack" aria-label="Packs" ref={chosen.length > 0 ? bringIntoView : undefined}>
          <h3>Packs</h3>
          <p className="faint">
            Your own cards and maps, beside ours or in their place. Taking one away resets this page.
          </p>
          <PackChoice
            game={scenario.game}
            chosen={chosen}
            cards={(game) => (game === scenario.game ? cards : [])}
            onChoose={onPacks}
          />
          {unused.length > 0 && <p className="faint">Not played in this scenario: {unused.join(', ')}.</p>}
        </section>
        <OriginsNote />
      </aside>
    </form>
  );
}

function PackedForm({ scenario, module }: { scenario: ScenarioListing; module: GameModule }): ReactElement {
  const fresh: Draft = {
    config: Object.fromEntries(scenario.settings.map((setting) => [setting.key, setting.default])),
    holders: module.seating(scenario, scenario.sides[0] ?? ''),
  };
  const [draft, setDraft] = useState(fresh);
  const seeding = useState('');
  const rolling = useState<RealDice>('none');
  const [packed, choose] = useSetupPacks(scenario);
  const onPacks = async (chosen: Shelved[]): Promise<void> => {
    // The draft may name a card that is about to go.
    if (chosen.length <= packed.chosen.length) setDraft(fresh);
    await choose(chosen);
  };
  return (
    <UnderPacks game={scenario.game} packs={packed.cards}>
      <SetupForm
        packed={packed}
        module={module}
        drafting={[draft, setDraft]}
        seeding={seeding}
        rolling={rolling}
        onPacks={onPacks}
      />
    </UnderPacks>
  );
}

function RuleSetSetup({ scenario }: { scenario: ScenarioListing }): ReactElement {
  const { value: module, error } = useGameModule(scenario.game);
  return module ? <PackedForm scenario={scenario} module={module} /> : <Interlude problem={error} />;
}

export function SetupPage({ scenario: id }: { scenario: string }): ReactElement {
  const { value: scenarios, error } = useLoaded(listScenarios);
  const scenario = scenarios?.find((listed) => listed.id === id);
  if (scenario?.teaches)
    return <Interlude problem={`${scenario.title} has nothing to set up. Start it from the front page.`} />;
  if (scenario) return <RuleSetSetup scenario={scenario} />;
  return <Interlude problem={scenarios ? `There is no scenario called “${id}”.` : error} />;
}
