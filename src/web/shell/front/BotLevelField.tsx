import type { ReactElement } from 'react';
import { capitalised } from '../../../kernel/words';
import { SelectField } from '../../ui/Field';
import { BOT_LEVELS, type BotLevel, usePreferences } from '../preferences';

const CHOICES = Object.keys(BOT_LEVELS).map((value) => ({ value, label: capitalised(value) }));

export function BotLevelField(): ReactElement {
  const level = usePreferences(({ bots }) => bots);
  return (
    <SelectField
      label="How well bots play"
      help={BOT_LEVELS[level]}
      value={level}
      choices={CHOICES}
      onChange={(bots) => usePreferences.setState({ bots: bots as BotLevel })}
    />
  );
}
