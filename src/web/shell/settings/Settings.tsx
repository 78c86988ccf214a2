import type { ReactElement } from 'react';
import { create } from 'zustand';
import { capitalised } from '../../../kernel/words';
import { playSound } from '../../sound/speaker';
import { Button, type ButtonProps } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Field, type Pickable, SelectField, SwitchField } from '../../ui/Field';
import { showKeys } from '../../ui/KeyList';
import { useKey } from '../../ui/use-key';
import { BotLevelField } from '../front/BotLevelField';
import { MOTIONS, NARRATIONS, type Preferences, SPEEDS, usePreferences } from '../preferences';

const useOpen = create<{ isOpen: boolean }>(() => ({ isOpen: false }));
const open = (): void => useOpen.setState({ isOpen: true });
const close = (): void => useOpen.setState({ isOpen: false });

const choicesOf = (labels: Readonly<Record<string, string>>): Pickable[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export function SettingsButton(props: ButtonProps): ReactElement {
  return <Button icon="cog" aria-label="Settings" tip="Settings (S)" onClick={open} {...props} />;
}

function Volume(): ReactElement {
  const { volume, muted } = usePreferences();
  return (
    <Field label="Volume">
      {(id) => (
        <input
          id={id}
          type="range"
          step={5}
          disabled={muted}
          value={Math.round(volume * 100)}
          onChange={({ target }) => {
            usePreferences.setState({ volume: target.valueAsNumber / 100 });
            playSound('dice');
          }}
        />
      )}
    </Field>
  );
}

function Fields(): ReactElement {
  const { speed, motion, muted, narration } = usePreferences();
  const set = (name: keyof Preferences) => (value: string) => usePreferences.setState({ [name]: value });
  return (
    <div className="stack settings">
      <SelectField
        label="Pace of play"
        help="How quickly moves, dice and cards are shown."
        value={speed}
        choices={Object.keys(SPEEDS).map((value) => ({ value, label: capitalised(value) }))}
        onChange={set('speed')}
      />
      <SelectField
        label="Motion"
        help="Reduced, nothing slides, shakes or flashes."
        value={motion}
        choices={choicesOf(MOTIONS)}
        onChange={set('motion')}
      />
      <SwitchField
        label="Sound"
        help="Dice, blows, doors, and a chime for your turn."
        value={!muted}
        onChange={(isOn) => usePreferences.setState({ muted: !isOn })}
      />
      <Volume />
      <SelectField
        label="The log, read aloud"
        help="For screen readers. Questions are always read."
        value={narration}
        choices={choicesOf(NARRATIONS)}
        onChange={set('narration')}
      />
      <BotLevelField />
      <div className="field">
        <p className="faint">This browser remembers these. The bots’ level is for new games.</p>
        <Button onClick={showKeys}>Keys</Button>
      </div>
    </div>
  );
}

export function Settings(): ReactElement | null {
  useKey('s', open, 'Open the settings');
  if (!useOpen((state) => state.isOpen)) return null;
  return (
    <Dialog title="Settings" width={560} onClose={close}>
      <Fields />
    </Dialog>
  );
}
