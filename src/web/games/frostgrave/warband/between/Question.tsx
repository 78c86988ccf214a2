import type { ReactElement } from 'react';
import type { Action, Choice } from '../../../../../games/frostgrave/model/actions';
import type { PickOne } from '../../../../../kernel/decision';
import { OptionButton } from '../../../../shell/table/Answers';
import { useKey } from '../../../../ui/use-key';
import { EffectFace, GearFace, ProfileFace, SpellFace } from '../../cards';
import { content } from '../../in-use';

function faceFor({ key, action: { item, spell, card = '' } }: Choice, actions: ReactElement): ReactElement | undefined {
  if (item) return <GearFace key={key} item={item} actions={actions} />;
  if (spell) return <SpellFace key={key} id={spell} actions={actions} />;
  if (card in content.profiles) return <ProfileFace key={key} id={card} actions={actions} />;
  return card in content.effects ? <EffectFace key={key} id={card} actions={actions} /> : undefined;
}

/** One thing that is asked in camp. An option that is about a card is shown as that card. */
export function Question({
  decision,
  onAnswer,
}: {
  decision: PickOne<Action>;
  onAnswer: (key: string) => void;
}): ReactElement {
  const { prompt, options, suggested } = decision;
  useKey('enter', () => onAnswer(suggested));
  const answers = options.map((option) => {
    const button = (
      <OptionButton key={option.key} option={option} suggested={option.key === suggested} onChoose={onAnswer} />
    );
    return { button, face: faceFor(option, button) };
  });
  return (
    <section className="camp-question" aria-label="Your move">
      <h2>{prompt}</h2>
      <div className="frost-cards">{answers.map(({ face }) => face)}</div>
      <div className="row">{answers.map(({ face, button }) => !face && button)}</div>
    </section>
  );
}
