import type { ReactElement } from 'react';
import type { Action, Choice } from '../../../../games/descent2/model/action';
import { unique } from '../../../../kernel/lists';
import { Icon } from '../../../art/Icon';
import { OptionButton } from '../../../shell/table/Answers';
import { Button } from '../../../ui/Button';
import { Card } from '../cards/Card';
import { barredIn, deedsAmong, isAimed, isPlainAttack, optionsOf, priceOf, STRAINING, WALKING } from './choices';
import { type Play, usePlay } from './context';

function tipFor({ game }: Play, action: Action): ReactElement | string | undefined {
  const power = game.content.powers[action.card ?? ''];
  const price = priceOf(action);
  return power ? <Card power={power} /> : price ? `It takes ${price}.` : undefined;
}

function Strain({ action: { fatigue } }: { action: Action }): ReactElement | null {
  return fatigue ? (
    <small className="d2-strain" aria-hidden>
      {fatigue}
      <Icon name="drop" size={11} />
    </small>
  ) : null;
}

export function ChoiceButton({ choice }: { choice: Choice }): ReactElement {
  const play = usePlay();
  const { key, label, action } = choice;
  // A reaction comes unbidden, so its button says what the card does.
  const gist = play.decision?.topic.startsWith('react:') && play.game.content.powers[action.card ?? '']?.text;
  return (
    <OptionButton
      option={choice}
      suggested={key === play.decision?.suggested}
      tip={tipFor(play, action)}
      onChoose={play.answer}
    >
      {gist ? (
        <span className="two-lines gist">
          {label}
          <small>{gist}</small>
        </span>
      ) : (
        label
      )}
      <Strain action={action} />
    </OptionButton>
  );
}

/** One button for each deed. One with several targets hands the choice to the board. */
export function Deeds(): ReactElement {
  const play = usePlay();
  const { decision, mode, setMode, setShortlist, chooseAmong } = play;
  const options = optionsOf(decision);
  const toggle = (wanted: string): void => setMode(mode === wanted ? undefined : wanted);
  const walks = options.filter(({ action }) => action.type === 'go');
  const isSundry = ({ key, action }: Choice): boolean =>
    key === 'move' || key === 'strain' || action.type === 'equip' || action.type === 'stow';
  const sundries = options.filter(isSundry);
  return (
    <>
      {walks.length > 0 && (
        <Button
          icon="boot-prints"
          aria-pressed={mode === WALKING}
          tip="Take clicks only as moves, even on a token."
          onClick={() => toggle(WALKING)}
        >
          Move
        </Button>
      )}
      {walks.some(({ key }) => key.startsWith('strain:')) && (
        <Button
          icon="sprint"
          aria-pressed={mode === STRAINING}
          tip="Move on fatigue, and keep your actions."
          onClick={() => toggle(STRAINING)}
        >
          On fatigue
        </Button>
      )}
      {deedsAmong(options).map(([deed, choices]) => {
        const [first] = choices as [Choice];
        const needsBoard = choices.every(isAimed) && (choices.length > 1 || isPlainAttack(first));
        const names = unique(choices.map(({ label }) => label.split(': ')[0]));
        return (
          <Button
            key={deed}
            aria-pressed={needsBoard ? mode === deed : undefined}
            tip={tipFor(play, first.action)}
            onClick={() => (needsBoard ? toggle(deed) : chooseAmong(choices))}
          >
            {choices.length === 1 && !needsBoard ? first.label : names.join(' or ')}
            <Strain action={first.action} />
          </Button>
        );
      })}
      {options.map(
        (choice) =>
          choice.action.type === 'use' && !isSundry(choice) && <ChoiceButton key={choice.key} choice={choice} />,
      )}
      {barredIn(decision).map(({ key, label, reason }) => (
        <Button key={key} barred={reason}>
          {label}
        </Button>
      ))}
      {sundries.length > 0 && <Button onClick={() => setShortlist(sundries)}>More…</Button>}
    </>
  );
}
