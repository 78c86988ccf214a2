import { type ReactElement, type ReactNode, useState } from 'react';
import { coopOf } from '../../../../games/descent1/coop/table';
import type { Correction } from '../../../../games/descent1/model/actions';
import type { Card } from '../../../../games/descent1/model/cards';
import { EFFECTS, type Effect } from '../../../../games/descent1/model/keywords';
import { OVERLORD } from '../../../../games/descent1/model/overlord';
import type { Figure, FigureId, Hero } from '../../../../games/descent1/model/state';
import type { Cell } from '../../../../grid/cell';
import { useScreen } from '../../../shell/session/context';
import { AmendNumber, AmendPick, useCorrect } from '../../../shell/table/Amend';
import { Button } from '../../../ui/Button';
import { type Pickable, SelectField, SwitchField } from '../../../ui/Field';
import { lookOf } from '../cards/looks';
import { content } from '../in-use';
import { usePlay } from '../play/context';

const byLabel = (a: Pickable, b: Pickable): number => a.label.localeCompare(b.label);

const everyCard = (): Pickable[] =>
  [content.items, content.skills, content.feats]
    .flatMap((cards) => Object.values<Card>(cards))
    .map(({ id, name }) => ({ value: id, label: `${name} (${lookOf(id).kind.toLowerCase()})` }))
    .sort(byLabel);

const openCards = (): Pickable[] => everyCard().filter(({ value }) => !Object.hasOwn(content.feats, value));

const overlordCards = (): Pickable[] =>
  Object.values(content.overlordCards)
    .map(({ id, name, kind }) => ({ value: id, label: `${name} (${kind})` }))
    .sort(byLabel);

const monsterChoices = (): (Pickable & { card: string; master: boolean })[] =>
  Object.values(content.monsters)
    .filter((monster) => !monster.inert)
    .flatMap(({ id, name }) => [
      { card: id, master: false, value: id, label: name },
      { card: id, master: true, value: `${id}:master`, label: `${name}, master` },
    ])
    .sort(byLabel);

/** Closes the menu, and makes a correction of the next space that is clicked. */
function usePointAt(): (name: string, correction: (cell: Cell) => Correction) => void {
  const { show, point } = usePlay();
  const correct = useCorrect();
  return (name, correction) => {
    show(undefined);
    point({
      prompt: `Referee: pick an empty space for ${name}.`,
      onSpace(cell) {
        point(undefined);
        correct(correction(cell));
      },
    });
  };
}

/** A seat's secret cards are corrected only by its holder, and on a shared screen only while its side has the screen. */
function useMayTouchSecrets(seat: string): boolean {
  const { seats } = usePlay();
  const onScreen = useScreen().seats;
  return onScreen?.includes(seat) ?? seats.some(({ id, holder }) => id === seat && holder === 'person');
}

function HeroCorrections({ hero }: { hero: Hero }): ReactElement {
  const { scene } = usePlay();
  const correct = useCorrect();
  const figure = hero.id;
  const cards = useMayTouchSecrets(hero.id) ? everyCard() : openCards();
  const held = [...hero.equipped, ...hero.pack, ...hero.skills, ...(scene.state.hands[figure] ?? [])];
  return (
    <>
      <AmendNumber
        label="Fatigue left"
        value={hero.fatigue}
        correction={(value) => ({ type: 'fatigue', figure, value })}
      />
      {!scene.state.tally && (
        <AmendNumber label="Coins" value={hero.coins} correction={(value) => ({ type: 'coins', figure, value })} />
      )}
      <AmendPick
        label="Give a card"
        verb="Give"
        choices={cards}
        onPick={(card) => correct({ type: 'give-card', figure, card })}
      />
      <AmendPick
        label="Take a card"
        verb="Take"
        choices={cards.filter(({ value }) => held.includes(value))}
        onPick={(card) => correct({ type: 'take-card', figure, card })}
      />
    </>
  );
}

function FigureCorrections({ subject }: { subject: Figure }): ReactElement {
  const { scene } = usePlay();
  const correct = useCorrect();
  const pointAt = usePointAt();
  const [effect, setEffect] = useState<Effect>(EFFECTS[0]);
  const figure = subject.id;
  return (
    <>
      {subject.kind !== 'familiar' && (
        <>
          <AmendNumber
            label="Wounds taken"
            value={subject.wounds}
            correction={(value) => ({ type: 'wounds', figure, value })}
          />
          <AmendNumber
            label="Tokens"
            value={subject.tokens[effect] ?? 0}
            correction={(value) => ({ type: 'tokens', figure, effect, value })}
          >
            <select aria-label="Effect" value={effect} onChange={({ target }) => setEffect(target.value as Effect)}>
              {EFFECTS.map((id) => (
                <option key={id} value={id}>
                  {content.effects[id].name}
                </option>
              ))}
            </select>
          </AmendNumber>
        </>
      )}
      {subject.kind === 'hero' && <HeroCorrections hero={subject} />}
      {scene.state.map.areas.length > 0 && (
        <div className="amend">
          <Button onClick={() => pointAt(scene.nameOf(subject), (cell) => ({ type: 'place', figure, cell }))}>
            Move to a space…
          </Button>
          {subject.kind === 'hero' && (
            <Button onClick={() => correct({ type: 'place', figure, cell: null })}>Send to town</Button>
          )}
          {subject.kind === 'monster' && (
            <Button onClick={() => correct({ type: 'remove-monster', figure })}>Remove from the board</Button>
          )}
        </div>
      )}
    </>
  );
}

function PoolCorrections(): ReactElement {
  const { threat, steering } = coopOf(usePlay().scene.state);
  const correct = useCorrect();
  return (
    <>
      <AmendNumber label="Threat pool" value={threat} correction={(value) => ({ type: 'threat', value })} />
      <SwitchField
        label="Move monsters by hand"
        help="You may overrule each monster as it acts."
        value={steering}
        onChange={(value) => correct({ type: 'steer-monsters', value })}
      />
    </>
  );
}

function OverlordHandCorrections(): ReactElement {
  const hand = usePlay().scene.state.plot?.hand ?? [];
  const correct = useCorrect();
  return (
    <>
      <AmendPick
        label="Give the overlord a card"
        verb="Give"
        choices={overlordCards()}
        onPick={(card) => correct({ type: 'give-card', figure: OVERLORD, card })}
      />
      <AmendPick
        label="Take a card from the overlord"
        verb="Take"
        choices={overlordCards().filter(({ value }) => hand.includes(value))}
        onPick={(card) => correct({ type: 'take-card', figure: OVERLORD, card })}
      />
    </>
  );
}

function OverlordCorrections({ threat }: { threat: number }): ReactElement {
  const holdsHand = useMayTouchSecrets(OVERLORD);
  return (
    <>
      <AmendNumber label="The overlord’s threat" value={threat} correction={(value) => ({ type: 'threat', value })} />
      {holdsHand && <OverlordHandCorrections />}
    </>
  );
}

/** Every correction that the table can make. */
export function Referee({ about, children }: { about?: FigureId; children?: ReactNode }): ReactElement {
  const { scene } = usePlay();
  const pointAt = usePointAt();
  const [picked, setPicked] = useState(about);
  const subject = scene.figure(picked) ?? scene.figures[0];
  const { overlord } = scene.state;
  const names = scene.figures.map((figure) => scene.nameOf(figure));
  const figures = scene.figures.map(({ id }, place) => {
    const name = names[place] ?? '';
    const earlier = names.slice(0, place).filter((other) => other === name).length;
    return { value: id, label: names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${earlier + 1}` };
  });
  const addMonster = (value: string): void => {
    for (const { card, master, label } of monsterChoices().filter((monster) => monster.value === value))
      pointAt(`the ${label}`, (cell) => ({ type: 'add-monster', card, master, cell }));
  };
  return (
    <div className="referee">
      <p className="faint">Put right whatever a wrong card or a slip has spoiled. Each correction is logged.</p>
      {subject && (
        <section aria-label="A figure">
          <SelectField label="Figure" value={subject.id} choices={figures} onChange={setPicked} />
          <FigureCorrections key={subject.id} subject={subject} />
        </section>
      )}
      <section aria-label="The dungeon">
        <AmendNumber
          label="Conquest"
          value={scene.state.conquest}
          correction={(value) => ({ type: 'conquest', value })}
        />
        {scene.state.map.areas.length > 0 && (
          <>
            <AmendPick label="Add a monster" verb="Place…" choices={monsterChoices()} onPick={addMonster} />
            {overlord ? <OverlordCorrections threat={overlord.threat} /> : <PoolCorrections />}
          </>
        )}
      </section>
      {children}
    </div>
  );
}
