import './bar.css';
import type { ReactElement, ReactNode } from 'react';
import type { Action } from '../../../../games/descent1/model/actions';
import { OVERLORD } from '../../../../games/descent1/model/overlord';
import type { Figure } from '../../../../games/descent1/model/state';
import { cardById } from '../../../../games/descent1/text/cards';
import { Icon } from '../../../art/Icon';
import { useAwaitedPeople, useHasAllies } from '../../../shell/company/use-company';
import { useLog, useSessionState } from '../../../shell/session/context';
import { AmountAnswer } from '../../../shell/table/Answers';
import { PromptBar } from '../../../shell/table/PromptBar';
import { Button } from '../../../ui/Button';
import { useKey } from '../../../ui/use-key';
import { Explained } from '../cards/Explained';
import { FigurePortrait } from '../cards/Portrait';
import { type Play, usePlay } from '../play/context';
import { canMarch } from '../play/march';
import { type Group, hasPlace, isBarred, isOnSpace } from '../play/options';
import type { Spectacle } from '../play/use-stage';
import { Answers, Buttons } from './Answers';
import { Closing } from './Closing';

const PORTRAIT_SIZE = 64;
/** Up to this many targets get buttons as well as their places on the board. */
const FEW_TARGETS = 6;

function portraitOf(figure: Figure | undefined, isOverlord = false): ReactElement {
  if (figure) return <FigurePortrait figure={figure} size={PORTRAIT_SIZE} />;
  if (isOverlord)
    return <Icon name="overlord-helm" label="The overlord" size={PORTRAIT_SIZE} className="bar-overlord" />;
  return <Icon name="torch" size={PORTRAIT_SIZE} className="bar-torch" />;
}

/** How to answer away from the bar, where that is possible. */
function hintFor(play: Play, hasAllies: boolean): string | undefined {
  const marchers = hasAllies ? 'your heroes' : 'the party';
  const { scene, actor, decision, decisions, layout } = play;
  const offers = (type: Action['type']): boolean =>
    layout.board.some((option) => option.action.type === type && !isBarred(option));
  if (decision?.topic === 'reroll') return 'Pick them in the dice tray.';
  if (decision?.topic === 'discard') return 'Pick one in your hand.';
  if (offers('activate')) return 'Pick a monster to activate it.';
  if (offers('spawn')) return 'Pick a lit space. Point at any other to see why it is barred.';
  if (decision?.topic === 'outfit') return 'Pick a lit space to start on.';
  if (decision?.topic === 'next' && !play.options.some(({ action }) => action.type === 'declare'))
    return decisions.length > 1 ? 'Start the turn, or pick another hero.' : undefined;
  if (decision?.topic === 'next' && canMarch(play))
    return `Declare an action, or pick a far space or door to march ${marchers} there.`;
  if (decision?.topic === 'next') return decisions.length > 1 ? 'Declare an action, or pick another hero.' : undefined;
  if (offers('move') && actor && scene.sizeOf(actor) !== '1x1')
    return `Pick a lit space for its top left corner${offers('attack') ? ', or a target' : ''}.`;
  if (offers('move') && canMarch(play)) return `Pick a lit space to move, or a far one to march ${marchers}.`;
  if (offers('move')) return offers('attack') ? 'Pick a lit space or a target.' : 'Pick a lit space to move.';
  if (offers('attack')) return 'Pick a target.';
  if (offers('from-town')) return 'Pick a lit space by a glyph to go back.';
  return offers('cell') || offers('figure') || offers('use') ? 'Pick on the board.' : undefined;
}

function CancelButton({ onCancel }: { onCancel: () => void }): ReactElement {
  useKey('escape', onCancel);
  return <Button onClick={onCancel}>Cancel</Button>;
}

function GroupBar({ group }: { group: Group }): ReactElement {
  const { scene, actor, openGroup } = usePlay();
  const placed = group.options.filter(hasPlace);
  const listed = group.options.filter(
    (option) => !hasPlace(option) || (placed.length <= FEW_TARGETS && !isOnSpace(option)),
  );
  const name = cardById(scene.content, group.id)?.name;
  return (
    <PromptBar
      who={portraitOf(actor)}
      prompt={`${name ? `${name}: choose` : 'Choose'} ${placed.length > 0 ? 'on the board' : 'one'}.`}
      closing={<CancelButton onCancel={() => openGroup(undefined)} />}
    >
      <Buttons options={listed} />
    </PromptBar>
  );
}

/** With nothing to answer: who is acting, and the last thing that happened. */
function WatchingBar({ passedTo }: Pick<Spectacle, 'passedTo'>): ReactElement {
  const { scene, seats, playing } = usePlay();
  const lastLine = useLog().at(-1)?.event.text;
  const ending = useSessionState(({ settled }) => settled?.outcome?.text);
  const deciding = seats.find((seat) => seat.deciding)?.id;
  // With several seats asked at once, no one figure is acting.
  const awaited = useAwaitedPeople(2);
  const figure = scene.figure(playing ? passedTo?.figure : awaited ? undefined : deciding);
  const isOverlord = scene.state.overlord !== null && (playing ? passedTo !== undefined : deciding === OVERLORD);
  const stirring = isOverlord ? 'The overlord is plotting.' : passedTo ? 'The dungeon stirs.' : 'Play goes on.';
  const doing = figure ? `${scene.nameOf(figure)} is acting.` : playing ? stirring : (awaited ?? stirring);
  return (
    <PromptBar who={portraitOf(figure, isOverlord)} prompt={ending ?? doing}>
      {!ending && <span className="faint">{lastLine}</span>}
    </PromptBar>
  );
}

interface BarProps extends Pick<Spectacle, 'passedTo'> {
  /** Further buttons, after the usual ones. */
  buttons?: ReactNode;
  /** These take the place of the usual ones. */
  who?: ReactNode;
  hint?: string | undefined;
  answers?: ReactNode;
}

/** Along the bottom: who is to act, what they are asked, and the few buttons that answer it. */
export function Bar({ passedTo, buttons, who, hint, answers }: BarProps): ReactElement {
  const play = usePlay();
  const { decision, actor, busy, group, pointing, point, overlay, trading, suggested, marked, answer } = play;
  const hasAllies = useHasAllies();
  const accepted = decision?.kind === 'some' ? marked : suggested;
  const elsewhere = busy || trading || (group ?? pointing ?? overlay) !== undefined;
  useKey('enter', accepted === undefined || elsewhere ? undefined : () => answer(accepted));

  if (pointing)
    return (
      <PromptBar
        who={portraitOf(undefined)}
        prompt={pointing.prompt}
        closing={<CancelButton onCancel={() => point(undefined)} />}
      />
    );
  // A hero's own deed leaves the buttons where they are, so that the bar does not jump at every step.
  if (!decision || (passedTo && passedTo.figure !== actor?.id)) return <WatchingBar passedTo={passedTo} />;
  if (group && !busy) return <GroupBar group={group} />;
  return (
    <PromptBar
      who={who ?? portraitOf(actor, decision.seat === OVERLORD)}
      prompt={<Explained text={decision.prompt} />}
      hint={answers ? hint : hintFor(play, hasAllies)}
      topic={busy ? undefined : decision.topic}
      closing={<Closing />}
    >
      {decision.kind === 'amount' ? (
        <AmountAnswer key={decision.id} decision={decision} onAnswer={answer} />
      ) : (
        (answers ?? <Answers key={decision.id} />)
      )}
      {buttons}
    </PromptBar>
  );
}
