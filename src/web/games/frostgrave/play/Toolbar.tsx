import type { ReactElement } from 'react';
import type { Choice } from '../../../../games/frostgrave/model/actions';
import { castingOdds } from '../../../../games/frostgrave/rules/casting';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import { countOf } from '../../../../kernel/lists';
import { capitalised, percent } from '../../../../kernel/words';
import type { IconName } from '../../../art/icon-names';
import { Button } from '../../../ui/Button';
import { gearIcon, spellIcon } from '../cards';
import { Choices, faceOf, tipFor } from './Choices';
import { usePlay } from './context';
import { type Asked, planFor } from './plans';
import { Tray } from './Tray';
import { faultOf, type Shelf, soleChoice, type Tool } from './tools';

/** The shelves that go in a tray, and how many of their tools stand in the bar before they do. */
const TRAYS: Partial<Record<Shelf, { label: string; icon: IconName; above: number }>> = {
  spells: { label: 'Spells', icon: 'spell-book', above: 1 },
  arrows: { label: 'Magic arrows', icon: 'quiver', above: 1 },
  items: { label: 'Items', icon: 'knapsack', above: 2 },
  other: { label: 'Other deeds', icon: 'grab', above: 3 },
  discards: { label: 'Drop', icon: 'trash-can', above: 0 },
};

const SHELVES: readonly Shelf[] = ['attack', 'spells', 'arrows', 'other', 'items', 'move', 'discards'];

const WAYS: Readonly<Record<string, { icon: IconName; tip?: string }>> = {
  toward: { icon: 'compass', tip: 'Point anywhere, and go as far that way as one move allows.' },
  jump: { icon: 'jump-across', tip: 'A straight run, and then a jump of up to 4″ that is no longer than the run.' },
  engage: { icon: 'sprint', tip: 'Move into combat, and fight if an action is left.' },
  leave: { icon: 'exit-door' },
};

function iconOf(scene: Scene, { id, action: { type, spell, arrow, gear, figure } }: Tool): IconName {
  const item = arrow ?? scene.find(figure)?.gear.find(({ key }) => key === gear)?.id;
  if (spell) return spellIcon(spell);
  if (item) return gearIcon(item);
  return WAYS[id]?.icon ?? (type === 'fight' ? 'crossed-swords' : type === 'move' ? 'boot-prints' : 'grab');
}

/** A spell's chance, or how many of an arrow are left. */
function noteOn(scene: Scene, { action: { type, figure, spell, gear, arrow } }: Tool): string | undefined {
  const actor = scene.find(figure);
  if (actor && arrow)
    return `×${countOf(
      actor.gear.flatMap(({ id, arrows = [] }) => [id, ...arrows]),
      arrow,
    )}`;
  return type === 'cast' && actor && spell && !gear && actor.spells?.[spell]
    ? percent(castingOdds(scene, actor, spell).cast)
    : undefined;
}

/** An option's label, less the name of the tool that it is shown beside. */
function aimOf(tool: Tool, { label }: Choice): string {
  const joiner = [' on ', ' at ', ': '].find((words) => label.startsWith(tool.label + words));
  return joiner ? capitalised(label.slice(tool.label.length + joiner.length)) : label;
}

function ToolButton({ asked: { scene, tool: inHand }, tool }: { asked: Asked; tool: Tool }): ReactElement {
  const { follow, takeUp, consider } = usePlay();
  const sole = tool.id === 'engage' ? undefined : soleChoice(tool);
  const note = noteOn(scene, tool);
  return (
    <Button
      icon={iconOf(scene, tool)}
      tone={tool.action.leaves && !scene.treasureOf(scene.figure(tool.action.figure ?? '')) ? 'quiet' : 'plain'}
      barred={faultOf(tool)}
      tip={WAYS[tool.id]?.tip ?? (sole ? tipFor(scene, sole) : faceOf(scene, tool.action))}
      aria-pressed={sole ? undefined : tool === inHand}
      data-tool={tool.id}
      onClick={() => (sole ? follow(planFor(scene, sole)) : takeUp(tool === inHand ? undefined : tool.id))}
      onPointerEnter={() => consider(sole)}
      onPointerLeave={() => consider(undefined)}
      onFocus={() => consider(sole)}
      onBlur={() => consider(undefined)}
    >
      <span>{tool.label}</span>
      {note && <small>{note}</small>}
    </Button>
  );
}

/** What a figure can do in its activation, but for plain moves, which are a click on the table. */
export function Toolbar({ asked }: { asked: Asked }): ReactElement {
  const { takeUp } = usePlay();
  const { tool: inHand } = asked;
  const button = (tool: Tool): ReactElement => <ToolButton key={tool.id} asked={asked} tool={tool} />;
  if (inHand)
    return (
      <>
        {button(inHand)}
        <Choices choices={inHand.choices.map((choice) => ({ ...choice, label: aimOf(inHand, choice) }))} />
        <Button tone="quiet" onClick={() => takeUp(undefined)}>
          Cancel <kbd aria-hidden>Esc</kbd>
        </Button>
      </>
    );
  const listed = asked.tools.filter(({ id, aimed }) => id !== 'fetch' && !(id === 'move' && aimed));
  return (
    <>
      {SHELVES.map((shelf) => {
        const [tools, tray] = [listed.filter((tool) => tool.shelf === shelf), TRAYS[shelf]];
        return tray && tools.length > tray.above ? (
          <Tray key={shelf} label={tray.label} icon={tray.icon}>
            {tools.map(button)}
          </Tray>
        ) : (
          tools.map(button)
        );
      })}
    </>
  );
}
