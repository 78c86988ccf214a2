import type { ReactNode } from 'react';
import type { z } from 'zod';
import type { NewGame } from '../../match/protocol';
import type { IconName } from '../art/icon-names';
import type { Box, Point } from '../board/geometry';
import type { Vocabulary } from './form/vocabulary';
import type { Fields, Path } from './text/data';
import type { PlacedFault } from './text/faults';

/** One state of the file being edited. */
export interface Version {
  text: string;
  /** The columns and rows that drawing has added at the left and the top. The view allows for them, so nothing jumps. */
  shift: Point;
}

/** A version, read as far as its faults allow. */
export interface Draft extends Version {
  data: Fields;
}

/** One press and drag, in map pixels. */
export interface Stroke {
  points: readonly [Point, ...Point[]];
  /** Which of the tool's modes is on. */
  mode: string;
  /** What was typed for a tool that asks for a name. */
  name: string;
}

/** What comes of an edit on the map. */
export interface Outcome extends Version {
  /** The thing at this point is then selected. */
  select?: Point;
  /** This tool is then taken up. */
  tool?: string;
}

export interface Tool {
  id: string;
  label: string;
  /** The contents of an SVG that reaches 32 pixels each way from its middle. */
  picture: ReactNode;
  hint: string;
  modes?: readonly string[];
  /** It needs a name, and suggests this one. */
  asksName?: string;
  /** SVG in map pixels. */
  preview(stroke: Stroke): ReactNode;
  /** It throws what to tell the user, if the stroke makes no sense. */
  apply(stroke: Stroke): Outcome;
}

export interface ToolGroup {
  name: string;
  tools: readonly Tool[];
}

export interface Selection {
  title: string;
  lines: readonly string[];
  box: Box;
  /** Its form: the value, and the path whose schema and words it takes. */
  form?: { path: Path; value: unknown; fields: readonly string[]; change(value: unknown, all: boolean): Outcome };
  /** How many things share its description, itself included. */
  alike?: number;
  move?: (by: Point) => Outcome;
  remove?: () => Outcome;
}

/** One map of a draft, as the editor shows and changes it. */
export interface Surface {
  extent: Box;
  /** It has no spaces: things stand at any point. */
  isFreeform?: boolean;
  /** In map pixels. */
  picture: ReactNode;
  tools: readonly ToolGroup[];
  pick(point: Point): Selection | undefined;
  /** What can be seen from a point, as SVG, and a verdict on any other point. */
  sight(from: Point): { picture: ReactNode; toward(point: Point): { text: string; picture: ReactNode } } | undefined;
  boxOfFault(fault: PlacedFault): Box | undefined;
}

/** Some fields of one part of the file, as a form. */
export interface Section {
  title?: string;
  note?: string;
  path: Path;
  fields: readonly string[];
  /** The whole part may be removed, by a button with this label. */
  removal?: string;
}

export interface Panel {
  name: string;
  sections: readonly Section[];
}

/** The encounters of a file that has several maps. `add` and `remove` give its new text. */
export interface Parts {
  names: readonly string[];
  add?: () => string;
  remove?: (part: number) => string;
}

/** A file with no faults, as `readScenarioFile` gives it. */
export interface Playable {
  id: string;
  files: Record<string, string>;
}

/** The readers say how to mend a fault in the text. These replace such words with the way to do it by the tools. */
export type Advice = readonly (readonly [RegExp, string])[];

/** What the editor needs of one kind of scenario file. */
export interface Format {
  schema: z.ZodType;
  vocabulary: Vocabulary;
  advice?: Advice;
  parts?(draft: Draft): Parts;
  surface(draft: Draft, part: number): Surface;
  panels(draft: Draft, part: number): readonly Panel[];
  /** The printed sheet of a file that `schema` accepts. */
  sheet(value: unknown): ReactNode;
  /** A game that goes straight to this file, with bots in the other seats. */
  game(playable: Playable, draft: Draft): NewGame | Promise<NewGame>;
}

/** What the workshop's list knows of a format before it is loaded. */
export interface FormatListing {
  id: string;
  name: string;
  blurb: string;
  icon: IconName;
  blank: string;
  load: () => Promise<Format>;
  builtIn: () => Promise<Readonly<Record<string, string>>>;
}
