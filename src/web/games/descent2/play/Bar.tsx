import type { ReactElement, ReactNode } from 'react';
import { type Figure, OVERLORD } from '../../../../games/descent2/model/state';
import { useAwaitedPeople, useHasAllies } from '../../../shell/company/use-company';
import { useSessionState } from '../../../shell/session/context';
import { AmountAnswer } from '../../../shell/table/Answers';
import { useIsCompact } from '../../../shell/table/compact';
import { PromptBar } from '../../../shell/table/PromptBar';
import { Button } from '../../../ui/Button';
import { useKey } from '../../../ui/use-key';
import { Portrait } from '../cards/Card';
import { isLaidOut } from './CardChoices';
import { type Asked, aimedIn, isAimed, optionsOf } from './choices';
import { type Play, usePlay } from './context';
import { ChoiceButton, Deeds } from './Deeds';

export const holderOf = ({ game, view }: Play, seat: string | undefined): Figure | undefined =>
  seat === OVERLORD ? view.overlord.self : game.find(seat);

const isInTown = ({ topic }: Asked): boolean => topic === 'shop' || topic === 'train';
const isOpenTurn = ({ topic }: Asked): boolean => topic === 'act' || topic === 'activate' || topic === 'next';

/** A button for each seat that is being asked: to begin its turn, or to shop or train as it. */
function Seats({ decision }: { decision: Asked }): ReactNode {
  const play = usePlay();
  const isNext = decision.topic === 'next';
  if (!isNext && play.decisions.length < 2) return null;
  return play.decisions.map((asked) => {
    const figure = holderOf(play, asked.seat);
    return (
      <Button
        key={asked.seat}
        aria-pressed={isNext ? undefined : asked === decision}
        onClick={() => (isNext ? play.answer(asked.suggested, asked) : play.pickSeat(asked.seat))}
      >
        {figure && <Portrait of={figure} size={26} />}
        {figure?.name}
      </Button>
    );
  });
}

function Answers({ decision }: { decision: Asked }): ReactNode {
  const { shortlist, setShortlist, answer } = usePlay();
  const isCompact = useIsCompact();
  if (decision.kind === 'amount') return <AmountAnswer key={decision.id} decision={decision} onAnswer={answer} />;
  if (decision.kind === 'some') return null;
  if (shortlist)
    return (
      <>
        {shortlist.map((choice) => (
          <ChoiceButton key={choice.key} choice={choice} />
        ))}
        <Button tone="quiet" onClick={() => setShortlist(undefined)}>
          Back
        </Button>
      </>
    );
  if (decision.topic === 'next' || isInTown(decision)) return <Seats decision={decision} />;
  if (isOpenTurn(decision)) return <Deeds />;
  // On a phone the map's names are too small to choose by.
  if (decision.topic === 'quest')
    return decision.options.map(
      (choice) => (isCompact || choice.key === decision.suggested) && <ChoiceButton key={choice.key} choice={choice} />,
    );
  return decision.options
    .filter((choice) => !(isLaidOut(decision) && choice.action.card !== undefined))
    .filter(
      (choice) =>
        !isAimed(choice) ||
        choice.key === decision.suggested ||
        (choice.action.pose === undefined && decision.options.length <= 6),
    )
    .map((choice) => (
      <ChoiceButton
        key={choice.key}
        choice={choice.action.pose === undefined ? choice : { ...choice, label: 'The suggested space' }}
      />
    ));
}

function Closing({ decision }: { decision: Asked }): ReactElement {
  const { errand, decisions } = usePlay();
  const suggested = optionsOf(decision).find(({ key, action }) =>
    decision.topic === 'activate' ? key === decision.suggested : action.type === 'end',
  );
  const inTown = isInTown(decision);
  const [allDone, endRound] = useHasAllies() ? ['Mine are done', 'End all my turns'] : ['All done', 'End all turns'];
  return (
    <>
      {suggested && <ChoiceButton choice={suggested} />}
      <div className="d2-errands">
        {(inTown ? decisions.length > 1 : decision.seat !== OVERLORD) && (
          <Button
            size="small"
            tip={inTown ? 'Finish here for all your seats.' : 'End the turns of all your heroes.'}
            onClick={() => errand({ type: 'end' })}
          >
            {inTown ? allDone : endRound}
          </Button>
        )}
        <Button
          size="small"
          icon="vintage-robot"
          tip={inTown ? 'A bot spends your gold and XP.' : 'A bot plays the rest of your round.'}
          onClick={() => errand({ type: 'bot' })}
        >
          Bot
        </Button>
      </div>
    </>
  );
}

function hintFor({ mode, shortlist, canMarch, isOnTheRoad }: Play, decision: Asked): string | undefined {
  if (shortlist) return 'Which one?';
  if (decision.topic === 'quest') return 'Pick a place on the map.';
  if (canMarch)
    return decision.topic === 'next'
      ? 'Pick a hero, or a far space or door to march there.'
      : 'Pick a lit space to move, or a far one to march there.';
  if (decision.topic === 'next') return 'Pick a hero, here or on the map.';
  if (decision.topic === 'activate') return 'Pick a marked monster.';
  if (isOnTheRoad || aimedIn(optionsOf(decision), mode).length === 0)
    return decision.topic.startsWith('react:') ? 'Use something now?' : undefined;
  return decision.topic === 'act' && mode === undefined
    ? 'Pick a lit space to move, or a marked target.'
    : 'Pick what is marked on the map.';
}

function Waiting(): ReactElement {
  const play = usePlay();
  const seat = useSessionState(({ settled }) => settled?.seats.find(({ deciding }) => deciding)?.id);
  const figure = play.actor ?? (play.playing ? undefined : holderOf(play, seat));
  const idle = play.view.phases.some(({ kind }) => kind === 'travel')
    ? 'The party crosses the city…'
    : 'The game goes on…';
  const isOver = useSessionState(({ settled }) => Boolean(settled?.outcome));
  // With several seats asked at once, no one figure is acting.
  const awaited = useAwaitedPeople(2);
  if (awaited && !play.playing) return <PromptBar prompt={awaited} />;
  const prompt = isOver ? 'The game is over.' : figure ? `${figure.name} is acting…` : idle;
  return <PromptBar who={figure && <Portrait of={figure} size={56} />} prompt={prompt} />;
}

export function Bar(): ReactElement {
  const play = usePlay();
  const { decision, mode, shortlist } = play;
  const takesEnter = decision?.kind === 'one' && !shortlist;
  useKey('enter', takesEnter ? () => play.answer(decision.suggested) : undefined);
  const cancel = (): void => (shortlist ? play.setShortlist(undefined) : play.setMode(undefined));
  useKey('escape', mode !== undefined || shortlist ? cancel : undefined);
  if (!decision) return <Waiting />;
  const figure = decision.topic === 'act' ? play.actor : holderOf(play, decision.seat);
  return (
    <PromptBar
      who={figure && decision.topic !== 'next' && <Portrait of={figure} size={56} />}
      prompt={decision.prompt}
      hint={hintFor(play, decision)}
      topic={decision.topic}
      closing={(isOpenTurn(decision) || isInTown(decision)) && <Closing decision={decision} />}
    >
      <Answers decision={decision} />
    </PromptBar>
  );
}
