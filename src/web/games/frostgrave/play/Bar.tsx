import type { ReactElement } from 'react';
import type { Figure } from '../../../../games/frostgrave/model/state';
import { bandName } from '../../../../games/frostgrave/rules/turn';
import { useSession, useSessionState } from '../../../shell/session/context';
import { PromptBar } from '../../../shell/table/PromptBar';
import { Button } from '../../../ui/Button';
import { useKey } from '../../../ui/use-key';
import { ChoiceButton, Choices } from './Choices';
import { usePlay } from './context';
import { Empowering } from './Empowering';
import { Portrait, Sigil } from './Portrait';
import type { Asked } from './plans';
import { actionsLeft, actorIn } from './scenes';
import { Toolbar } from './Toolbar';
import { offeredPlaces, targetsOf } from './targets';
import { shownOptions } from './tools';

function hintFor(asked: Asked): string | undefined {
  const { scene, decision, tools, tool } = asked;
  const actor = actorIn(scene);
  if (tool && decision.topic === 'deploy') return `Pick a lit spot for ${tool.label}.`;
  if (tool?.aimed) return 'Pick a spot on the table.';
  if (tool) {
    const marked = targetsOf(asked).length + offeredPlaces(asked).length;
    return marked > 1 || marked === tool.choices.length ? 'Pick a marked target.' : 'Choose below.';
  }
  if (decision.topic !== 'act' || !actor)
    return targetsOf(asked).length > 0 ? 'Pick on the table, or here.' : undefined;
  if (!tools.some(({ id, aimed }) => id === 'move' && aimed)) return undefined;
  const pick = targetsOf(asked).length > 0 ? 'Pick a target, or a lit spot.' : 'Pick a lit spot to move.';
  return actionsLeft(scene, actor) > 1 ? `${pick} The dashed line is two moves away.` : pick;
}

function Who({ figure }: { figure: Figure }): ReactElement {
  const { show } = usePlay();
  return (
    <button
      type="button"
      className="battle-who"
      aria-label={`The sheet of ${figure.name}`}
      onClick={() => show({ type: 'sheet', figure: figure.id })}
    >
      <Portrait figure={figure} size={58} />
      <Sigil side={figure.side} />
    </button>
  );
}

function BotButton(): ReactElement {
  const session = useSession();
  const { scene, busy } = usePlay();
  const isSetUp = scene.field.stage === 'setup';
  return (
    <Button
      size="small"
      icon="robot-antennas"
      tip={
        isSetUp
          ? 'Take every suggestion, from here to the first turn.'
          : 'The bot plays the rest of this phase for you. Undo takes it all back.'
      }
      onClick={() => busy || void session.send({ type: 'errand', orders: { type: 'bot' } })}
    >
      {isSetUp ? 'Set up for me' : 'Let the bot play'}
    </Button>
  );
}

function Answers({ asked }: { asked: Asked }): ReactElement {
  const { answer, marked } = usePlay();
  const { decision } = asked;
  if (decision.kind === 'amount') return <Empowering decision={decision} onAnswer={answer} />;
  if (decision.topic === 'act') return <Toolbar asked={asked} />;
  const options = shownOptions(decision).filter(({ action }) => action.type !== 'end');
  if (decision.kind === 'some')
    return (
      <>
        {options.map((choice) => (
          <ChoiceButton key={choice.key} choice={choice} />
        ))}
        <Button
          tone="primary"
          data-suggested
          barred={marked.length < decision.min ? `Choose at least ${decision.min}.` : undefined}
          onClick={() => answer(marked)}
        >
          Confirm <kbd aria-hidden>↵</kbd>
        </Button>
      </>
    );
  const spot = decision.options.find(({ key, action }) => key === decision.suggested && action.sampleOf);
  const groups = decision.topic === 'next' ? options.filter(({ action }) => action.type !== 'activate') : [];
  return (
    <>
      {spot && <ChoiceButton choice={{ ...spot, label: 'Take the suggested spot' }} />}
      <Choices choices={options.filter((option) => !groups.includes(option))} suggested={decision.suggested} />
      <Choices choices={[...groups, ...(decision.barred ?? [])]} />
    </>
  );
}

function Question({ asked }: { asked: Asked }): ReactElement {
  const { busy, marked, answer, takeUp } = usePlay();
  const { scene, decision, tool } = asked;
  const { kind, suggested, seat, prompt, topic } = decision;
  useKey('enter', kind === 'amount' ? undefined : () => answer(kind === 'some' ? marked : suggested));
  useKey('escape', tool && (() => takeUp(undefined)));
  const actor = actorIn(scene);
  const { figures, reserve } = scene.field;
  const leader = [...figures, ...reserve].find(({ side, role }) => side === seat && role === 'wizard');
  const named =
    topic === 'next' || topic === 'group' ? undefined : scene.find(shownOptions(decision)[0]?.action.figure);
  const speaker = [named, actor, leader, ...figures].find((figure) => figure?.side === seat);
  const ends = shownOptions(decision).filter(({ action }) => action.type === 'end');
  return (
    <PromptBar
      who={speaker && <Who figure={speaker} />}
      prompt={prompt}
      hint={hintFor(asked)}
      topic={busy ? undefined : topic}
      closing={
        <>
          <Choices choices={ends} />
          <BotButton />
        </>
      }
    >
      <Answers asked={asked} />
    </PromptBar>
  );
}

/** `passed`: play has gone on from the last question, to a figure if to any. */
export function Bar({ passed }: { passed: { figure?: Figure | undefined } | undefined }): ReactElement {
  const { scene, asked, seats, pointing, point } = usePlay();
  const outcome = useSessionState(({ settled }) => settled?.outcome);
  useKey('escape', pointing && (() => point(undefined)));
  if (pointing)
    return <PromptBar prompt={pointing.prompt} closing={<Button onClick={() => point(undefined)}>Cancel</Button>} />;
  if (asked && !passed) return <Question key={asked.decision.id} asked={asked} />;
  const figure = passed ? passed.figure : actorIn(scene);
  const deciding = seats.find((seat) => seat.deciding);
  const waiting = deciding && !passed ? `Waiting for ${bandName(scene, deciding.id)}…` : 'The game goes on…';
  return (
    <PromptBar
      who={figure && <Who figure={figure} />}
      prompt={outcome?.text ?? (figure ? `${figure.name} acts…` : waiting)}
    />
  );
}
