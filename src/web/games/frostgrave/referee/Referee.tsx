import { type ReactElement, useState } from 'react';
import type { Point } from '../../../../games/frostgrave/geometry/point';
import { inches } from '../../../../games/frostgrave/geometry/point';
import type { Figure } from '../../../../games/frostgrave/model/state';
import type { Correction } from '../../../../games/frostgrave/referee';
import { AmendNumber, AmendPick, useCorrect } from '../../../shell/table/Amend';
import { Button } from '../../../ui/Button';
import { Field, SelectField, SwitchField } from '../../../ui/Field';
import { subtitleOf } from '../board/describe';
import { usePlay } from '../play/context';
import { actorIn } from '../play/scenes';

/** These need more than an id to say which one they are. */
const UNGIVEABLE = ['scroll', 'grimoire', 'horse'];

/** Closes the menu, and makes a correction at the next point that is picked on the table. */
function usePlacing(): (what: string, correction: (point: Point) => Correction) => void {
  const { show, point } = usePlay();
  const correct = useCorrect();
  return (what, correction) => {
    show(undefined);
    point({
      prompt: `The referee: pick a place for ${what}.`,
      onPoint(at) {
        point(undefined);
        correct(correction(at));
      },
    });
  };
}

function FigureCorrections({ figure }: { figure: Figure }): ReactElement {
  const { scene } = usePlay();
  const correct: (correction: Correction) => void = useCorrect();
  const place = usePlacing();
  const { id, name, health, activated, marks, gear } = figure;
  const items = Object.values(scene.content.gear)
    .filter(({ kind }) => !UNGIVEABLE.includes(kind))
    .map((card) => ({ value: card.id, label: card.name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return (
    <>
      <AmendNumber label="Health" value={health} correction={(value) => ({ type: 'health', figure: id, value })} />
      <SwitchField
        label="Has activated"
        value={activated}
        onChange={(value) => correct({ type: 'activated', figure: id, value })}
      />
      <Field label="Where it stands">
        {() => (
          <Button onClick={() => place(name, (at) => ({ type: 'place', figure: id, ...at }))}>Pick a place…</Button>
        )}
      </Field>
      <AmendPick
        label="An effect on it"
        verb="End"
        choices={[...new Set(marks.map((mark) => mark.id))].map((value) => ({
          value,
          label: scene.effect(value).name,
        }))}
        onPick={(effect) => correct({ type: 'unmark', figure: id, effect })}
      />
      <AmendPick
        label="A new item"
        verb="Give"
        choices={items}
        onPick={(item) => correct({ type: 'give', figure: id, item })}
      />
      <AmendPick
        label="An item that it has"
        verb="Take"
        choices={gear.map((item) => ({ value: item.key, label: scene.gearCard(item).name }))}
        onPick={(key) => correct({ type: 'take', figure: id, gear: key })}
      />
    </>
  );
}

/** Corrections to the game, each of which is logged. Between games there is no table, and only gold to correct. */
export function Referee({ betweenGames }: { betweenGames: boolean }): ReactElement {
  const { scene } = usePlay();
  const place = usePlacing();
  const [picked, setPicked] = useState<string>();
  const figure = scene.find(picked) ?? actorIn(scene) ?? scene.figures[0];
  const treasures = scene.field.treasures.map(({ id, at, carrier }) => ({
    value: id,
    label: carrier ? `Carried by ${scene.figure(carrier).name}` : `${inches(at.x)} across, ${inches(at.y)} down`,
  }));
  return (
    <div className="referee">
      <p className="faint">Put right whatever is wrong. Every correction is logged, and can be undone.</p>
      {figure && !betweenGames && (
        <section>
          <SelectField
            label="Figure"
            value={figure.id}
            choices={scene.figures.map((one) => ({ value: one.id, label: `${one.name} (${subtitleOf(scene, one)})` }))}
            onChange={setPicked}
          />
          <FigureCorrections key={figure.id} figure={figure} />
        </section>
      )}
      <section>
        {!betweenGames && (
          <AmendPick
            label="A treasure"
            verb="Move…"
            choices={treasures}
            onPick={(treasure) => place('the treasure', (at) => ({ type: 'place-treasure', treasure, ...at }))}
          />
        )}
        {Object.entries(scene.state.bands).map(([seat, { name, gold }]) => (
          <AmendNumber
            key={seat}
            label={`Gold of ${name}`}
            value={gold}
            correction={(value) => ({ type: 'gold', seat, value })}
          />
        ))}
      </section>
    </div>
  );
}
