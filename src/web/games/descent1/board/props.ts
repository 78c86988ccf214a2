import type { Ref } from 'react';
import type { Action, Choice } from '../../../../games/descent1/model/actions';
import type { DungeonEvent } from '../../../../games/descent1/model/events';
import type { FigureId, View } from '../../../../games/descent1/model/state';
import type { Scene } from '../../../../games/descent1/rules/scene';
import type { Cell } from '../../../../grid/cell';
import type { Barred } from '../../../../kernel/decision';
import type { Frame } from '../../../../match/protocol';

export interface BoardHandle {
  /** Animates a frame over the scene now shown, awaiting `onEvent` for each event. Then give the board its view. */
  play: (frame: Frame<View>, onEvent: (event: DungeonEvent) => Promise<void>) => Promise<void>;
  /** Finishes the frame being played at once. `onEvent` is still called for each of its events. */
  skip: () => void;
  focus: (id: FigureId) => void;
}

export interface DungeonBoardProps {
  scene: Scene<View>;
  choices: readonly Choice[];
  barred: readonly Barred<Action>[];
  /** By key, what to preview in place of a choice. */
  meanings: ReadonlyMap<string, Choice>;
  suggested?: string | undefined;
  actor?: FigureId | undefined;
  /** Preferred when several weapons reach one target. */
  weapon?: string | undefined;
  /** An option that the player is considering off the board. */
  preview?: Choice | undefined;
  /** An option that shows where the question is about. It is previewed while nothing else is. */
  subject?: Choice | undefined;
  /** An option that a lesson points at. It is shown as a subject is, but the keyboard has to go to it. */
  coached?: Choice | undefined;
  /** 1 is normal, and Infinity instant. */
  speed: number;
  /** Pixels that panels cover. The camera keeps the action clear of them. */
  insets: { top: number; right: number; bottom: number; left: number };
  onChoose: (key: string) => void;
  /** A click on a figure with no option on it. */
  onFigure: (id: FigureId) => void;
  /** A click on a space or a door with no option on it. A door reports one of its `cells`. */
  onSpace: (cell: Cell) => void;
  ref?: Ref<BoardHandle>;
}
