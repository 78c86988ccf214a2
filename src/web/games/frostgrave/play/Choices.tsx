import type { ReactElement, ReactNode } from 'react';
import type { Action, Choice } from '../../../../games/frostgrave/model/actions';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import { OptionButton } from '../../../shell/table/Answers';
import { Outlook } from '../board/HoverCard';
import { EffectFace, GearFace, ProfileFace, SpellFace } from '../cards';
import { caughtBy } from './caught';
import { usePlay } from './context';
import { forecastOf } from './forecast';
import { Portrait } from './Portrait';
import { planFor } from './plans';
import { Tray } from './Tray';
import { subjectOf } from './tools';

const MOST_BUTTONS = 5;

/** The card that an option is about. */
export function faceOf(scene: Scene, { figure, spell, arrow, gear, item, card = '' }: Action): ReactNode {
  const actor = scene.find(figure);
  const held = arrow ? { id: arrow } : (item ?? actor?.gear.find(({ key }) => key === gear));
  const { profiles, effects, spells } = scene.content;
  if (spell) return <SpellFace id={spell} number={gear ? undefined : actor?.spells?.[spell]} />;
  if (held) return <GearFace item={held} />;
  if (card in profiles) return <ProfileFace id={card} />;
  if (card in spells) return <SpellFace id={card} />;
  return card in effects ? <EffectFace id={card} /> : undefined;
}

function ChoiceOutlook({ scene, choice }: { scene: Scene; choice: Choice }): ReactElement {
  return <Outlook forecast={forecastOf(scene, planFor(scene, choice))} />;
}

/** The odds of an option that is aimed at a figure or catches any, or else its card. */
export function tipFor(scene: Scene, choice: Choice): ReactNode {
  const { type, target, figure, outline } = choice.action;
  // Its shape is drawn on the table, which a card would cover.
  if (outline) return undefined;
  const hasOdds = ['fight', 'shoot', 'cast', 'move'].includes(type) && scene.find(target) && target !== figure;
  const catches = Boolean(caughtBy(scene, choice.action)?.length);
  return hasOdds || catches ? <ChoiceOutlook scene={scene} choice={choice} /> : faceOf(scene, choice.action);
}

export function ChoiceButton({ choice }: { choice: Choice }): ReactElement | null {
  const { asked, marked, choose, consider } = usePlay();
  if (!asked) return null;
  const { scene, decision } = asked;
  const figure = decision.topic === 'push' || choice.action.type === 'yes' ? undefined : scene.find(subjectOf(choice));
  return (
    <OptionButton
      option={choice}
      suggested={decision.suggested === choice.key}
      aria-pressed={decision.kind === 'some' ? marked.includes(choice.key) : undefined}
      tip={tipFor(scene, choice)}
      onChoose={choose}
      onPointerEnter={() => consider(choice)}
      onPointerLeave={() => consider(undefined)}
      onFocus={() => consider(choice)}
      onBlur={() => consider(undefined)}
    >
      {figure && <Portrait figure={figure} size={22} />}
      {choice.label}
    </OptionButton>
  );
}

/** A button each, if they are few. Of many, all but the suggested one go in a tray. */
export function Choices({ choices, suggested }: { choices: readonly Choice[]; suggested?: unknown }): ReactElement {
  const shown = choices.length <= MOST_BUTTONS ? choices : choices.filter(({ key }) => key === suggested);
  const rest = choices.filter((choice) => !shown.includes(choice));
  const button = (choice: Choice): ReactElement => <ChoiceButton key={choice.key} choice={choice} />;
  return (
    <>
      {shown.map(button)}
      {rest.length > 0 && (
        <Tray label={`${rest.length} ${shown.length > 0 ? 'others' : 'choices'}`} icon="three-friends">
          {rest.map(button)}
        </Tray>
      )}
    </>
  );
}
