import { Tabs } from 'radix-ui';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { Camera } from '../board/camera';
import { middleOf, type Point } from '../board/geometry';
import { toastError } from '../shell/toasts';
import { useKey } from '../ui/use-key';
import type { Verdict } from './draft/use-verdict';
import { FaultList } from './FaultList';
import { FormContext } from './form/context';
import { Renamer, type Typing } from './form/renaming';
import type { Draft, Format, Outcome, Panel, Version } from './format';
import { Palette, SELECT, SIGHT } from './map/Palette';
import { PartBar } from './map/PartBar';
import { Stage } from './map/Stage';
import { Inspector, SectionForm } from './Panels';
import { startsWith } from './text/data';
import { advised, type PlacedFault } from './text/faults';
import { YamlPane } from './YamlPane';

const SELECTED = 'Selected';
const YAML = 'YAML';
/** Even a small map leaves room round it to draw in. */
const COMFORT = { least: 0.4, most: 0.58 };

interface BenchProps {
  format: Format;
  version: Version;
  /** If the text is not legible, the last draft that was. */
  draft: Draft;
  isLegible: boolean;
  verdict: Verdict | undefined;
  onChange: (version: Version, source?: string) => void;
}

const holds = ({ sections }: Panel, { path }: PlacedFault): boolean =>
  sections.some(
    (section) =>
      startsWith(path, section.path) &&
      (section.fields.length === 0 || section.fields.includes(String(path[section.path.length]))),
  );

/** The tools, the map and the forms, and what is picked among them. */
export function Bench({ format, version, draft, isLegible, verdict, onChange }: BenchProps): ReactElement {
  const [camera] = useState(() => new Camera(COMFORT));
  const [renamer] = useState(() => new Renamer());
  const [pickedPart, setPart] = useState(0);
  const [pickedTool, setTool] = useState(SELECT.id);
  const [pickedTab, setTab] = useState<string | undefined>(isLegible ? undefined : YAML);
  const [selected, setSelected] = useState<Point>();
  const [sought, setSought] = useState<PlacedFault>();
  const side = useRef<HTMLDivElement>(null);

  const parts = format.parts?.(draft);
  const part = Math.max(0, Math.min(pickedPart, (parts?.names.length ?? 1) - 1));
  const surface = useMemo(() => format.surface(draft, part), [format, draft, part]);
  const panels = format.panels(draft, part);
  const tabs = [SELECTED, ...panels.map(({ name }) => name), YAML];
  const tab = tabs.find((name) => name === pickedTab) ?? panels[0]?.name;
  const tool = surface.tools.flatMap(({ tools }) => tools).find(({ id }) => id === pickedTool);
  const toolId = tool || pickedTool === SIGHT.id ? pickedTool : SELECT.id;
  const selection = selected && surface.pick(selected);
  const advice = tab === YAML ? undefined : format.advice;
  const faults = useMemo(
    () => (verdict?.faults ?? []).map((fault) => ({ ...fault, message: advised(fault.message, advice) })),
    [verdict, advice],
  );
  const wording = useMemo(() => ({ vocabulary: format.vocabulary, data: draft.data, faults }), [format, draft, faults]);

  function select(point: Point): void {
    setSelected(point);
    if (tab !== YAML) setTab(SELECTED);
  }

  function edit(make: () => Outcome, typing?: Typing): void {
    try {
      const outcome = typing ? renamer.follow(format.vocabulary, draft, make(), typing) : make();
      onChange(outcome, typing?.source);
      if (outcome.select) select(outcome.select);
      if (outcome.tool) setTool(outcome.tool);
    } catch (error) {
      toastError(error);
    }
  }

  function show(fault: PlacedFault): void {
    const everyPart = (parts?.names ?? ['']).map((_, index) => index);
    const [box, panel] = [
      (index: number) => format.surface(draft, index).boxOfFault(fault),
      (index: number) => format.panels(draft, index).find((each) => holds(each, fault)),
    ];
    const home = [part, ...everyPart].find((index) => box(index) ?? panel(index)) ?? part;
    const marked = isLegible ? box(home) : undefined;
    setPart(home);
    setSought({ ...fault });
    if (marked) {
      camera.centre(marked);
      select(middleOf(marked));
    } else if (isLegible && fault.path.at(-1) === 'map') camera.survey(surface.extent);
    else if (tab !== YAML) setTab((isLegible ? panel(home)?.name : undefined) ?? YAML);
  }

  useEffect(() => {
    const rows = [...(side.current?.querySelectorAll<HTMLElement>('[data-path]') ?? [])];
    const row = sought && rows.findLast(({ dataset }) => startsWith(sought.path, dataset.path?.split('/') ?? []));
    row?.scrollIntoView({ block: 'nearest' });
  }, [sought]);

  useKey('escape', () => setTool(SELECT.id), 'Put the tool down');
  const remove = isLegible ? selection?.remove : undefined;
  useKey('delete', remove && (() => edit(remove)), 'Remove what is selected');

  const editing = { format, draft, onEdit: edit };
  return (
    <main className="editor-bench" data-tab={tab}>
      <div className="editor-left" inert={!isLegible}>
        <Palette groups={surface.tools} picked={toolId} onPick={setTool} />
      </div>
      <div className="editor-middle">
        {parts && (
          <PartBar
            isInert={!isLegible}
            parts={parts}
            part={part}
            onPick={setPart}
            onRewrite={(text) => edit(() => ({ ...draft, text: text() }))}
          />
        )}
        <div className="editor-map">
          <div inert={!isLegible}>
            <Stage
              key={part}
              camera={camera}
              surface={surface}
              tool={tool}
              toolId={toolId}
              selection={selection}
              faults={faults}
              onSelect={select}
              onEdit={edit}
            />
          </div>
          {!isLegible && <p className="editor-veil">The map and the menus wait until the YAML can be read again.</p>}
        </div>
        <FaultList faults={verdict && faults} isStale={verdict?.text !== version.text} onShow={show} />
      </div>
      <Tabs.Root
        className="editor-side"
        value={tab}
        onValueChange={(name) => {
          setTab(name);
          setSought(undefined);
        }}
      >
        <Tabs.List className="tabs" aria-label="Details">
          {tabs.map((name) => (
            <Tabs.Trigger
              key={name}
              value={name}
              data-faulty={panels.some((panel) => panel.name === name && faults.some((fault) => holds(panel, fault)))}
            >
              {name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Tabs.Content key={tab} ref={side} value={tab ?? YAML} inert={!isLegible && tab !== YAML}>
          <FormContext value={wording}>
            {tab === SELECTED && <Inspector {...editing} selection={selection} />}
            {panels
              .find(({ name }) => name === tab)
              ?.sections.map((section) => (
                <SectionForm key={[...section.path, section.fields[0]].join('/')} {...editing} section={section} />
              ))}
          </FormContext>
          {tab === YAML && (
            <YamlPane
              text={version.text}
              faults={faults}
              sought={sought}
              onChange={(text) => onChange({ ...version, text }, YAML)}
            />
          )}
        </Tabs.Content>
      </Tabs.Root>
    </main>
  );
}
