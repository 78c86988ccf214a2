import type { ReactElement, ReactNode } from 'react';
import type { Action, Choice } from '../../../../games/descent2/model/action';
import type { PickSome } from '../../../../kernel/decision';
import { Icon } from '../../../art/Icon';
import { OptionButton } from '../../../shell/table/Answers';
import { useFold } from '../../../shell/table/use-fold';
import { Button } from '../../../ui/Button';
import { Fold } from '../../../ui/Fold';
import { Tip } from '../../../ui/Tip';
import { useScoped } from '../../../ui/use-scoped';
import { Arms, Card, CardFrame, tinted } from '../cards/Card';
import { lookOf, lookOfCard } from '../cards/looks';
import { sheetLines } from '../cards/words';
import type { Asked } from './choices';
import { usePlay } from './context';

/** These are answered on cards laid over the board, and not in the bar. */
export const isLaidOut = ({ kind, topic }: Asked): boolean =>
  kind === 'some' || topic === 'card' || topic === 'open-group';

function Face({ choice, actions, dim = false }: { choice: Choice; actions: ReactNode; dim?: boolean }): ReactNode {
  const { game, view, decision } = usePlay();
  const { powers, sheets, arms, breeds } = game.content;
  const id = choice.action.card ?? '';
  const power = powers[id];
  const sheet = decision?.topic === 'open-group' ? sheets[`${id}/${view.act}/master`] : undefined;
  if (!sheet) return power ? <Card power={power} actions={actions} dim={dim} /> : actions;
  const [minions, masters] = breeds[id]?.limits[game.heroes.length - 2] ?? [];
  const arm = arms[sheet.id];
  return (
    <CardFrame
      name={choice.label}
      look={lookOf({ type: id })}
      kind={`Minions ${minions}, masters ${masters}`}
      origin={sheet.origin}
      actions={actions}
    >
      <p>Master: {sheetLines(sheet)[0]}</p>
      {arm && <Arms weapon={arm} />}
      {sheet.powers.map((each) => (
        <Tip key={each} tip={game.power(each).text} onTap>
          <b>{game.power(each).name}</b>
        </Tip>
      ))}
    </CardFrame>
  );
}

function Selection({ decision }: { decision: Asked & PickSome<Action> }): ReactElement {
  const { answer } = usePlay();
  const { options, min, max, suggested } = decision;
  const [picked = suggested, setPicked] = useScoped<readonly string[]>(decision.id);
  const fault =
    picked.length < min ? `Choose at least ${min}.` : picked.length > max ? `Choose at most ${max}.` : undefined;
  return (
    <>
      <header>
        <h2>{picked.length} chosen</h2>
        <Button tone="primary" data-suggested barred={fault} onClick={() => answer(picked)}>
          Confirm
        </Button>
      </header>
      <div className="d2-cards">
        {options.map((choice) => {
          const isIn = picked.includes(choice.key);
          const toggle = (
            <Button
              size="small"
              aria-pressed={isIn}
              onClick={() => setPicked(isIn ? picked.filter((key) => key !== choice.key) : [...picked, choice.key])}
            >
              {choice.action.card === undefined ? choice.label : isIn ? 'Chosen' : 'Left out'}
            </Button>
          );
          return <Face key={choice.key} choice={choice} actions={toggle} dim={!isIn} />;
        })}
      </div>
    </>
  );
}

export function CardChoices(): ReactElement | null {
  const { decision, answer } = usePlay();
  if (!decision || decision.kind === 'amount' || !isLaidOut(decision)) return null;
  return (
    <section className="panel d2-spread" aria-label="Cards to choose from">
      {decision.kind === 'some' ? (
        <Selection decision={decision} />
      ) : (
        <div className="d2-cards">
          {decision.options
            .filter(({ action }) => action.card !== undefined)
            .map((choice) => (
              <Face
                key={choice.key}
                choice={choice}
                actions={
                  <OptionButton option={choice} suggested={choice.key === decision.suggested} onChoose={answer} />
                }
              />
            ))}
        </div>
      )}
    </section>
  );
}

/** The overlord's hand. Whenever one of its cards can be played, the bar offers it. */
export function Hand(): ReactElement | null {
  const { game, view, seesOverlord } = usePlay();
  if (!seesOverlord || view.overlord.hand.length === 0) return null;
  return (
    <ul className="d2-hand" aria-label="The overlord’s hand">
      {view.overlord.hand
        .map((id) => game.power(id))
        .map((power, place) => (
          <Tip key={place} tip={<Card power={power} />} onTap>
            <li style={tinted(lookOfCard(power).hue)} tabIndex={0}>
              <Icon name={lookOfCard(power).icon} size={20} /> {power.name}
            </li>
          </Tip>
        ))}
    </ul>
  );
}

/** A phone has no room for the hand along the bar, and no pointer to read it with, so it has a panel of whole cards. */
export function HandPanel(): ReactElement | null {
  const { game, view, seesOverlord } = usePlay();
  const [folded, toggle] = useFold('hand');
  const { hand } = view.overlord;
  if (!seesOverlord || hand.length === 0) return null;
  return (
    <Fold title={`Hand (${hand.length})`} className="d2-hand-panel" folded={folded} onToggle={toggle}>
      {!folded && (
        <div className="d2-cards">
          {hand.map((id, place) => (
            <Card key={place} power={game.power(id)} />
          ))}
        </div>
      )}
    </Fold>
  );
}
