import type { Cell } from '../../../grid/cell';
import { must } from '../../../kernel/lists';
import type { QuestCard } from '../model/book';
import type { Scene } from '../model/powers';
import type { Figure } from '../model/state';
import { cellsOf } from '../rules/figures';
import { type Encounter, forParty, type Scaled } from './schema';

export const questOf = ({ content, field }: Scene): QuestCard => must(content.quests[field.quest], 'the quest');

export const encounterOf = (game: Scene): Encounter =>
  must(questOf(game).encounters[game.field.encounter], 'the encounter');

export const scaled = (game: Scene, amount: Scaled): number => forParty(amount, game.heroes.length);

export const isLastEncounter = (game: Scene): boolean => game.field.encounter === questOf(game).encounters.length - 1;

/** A quest's rules mean only the heroes themselves by `heroes`, and no familiar. */
export function isCalled(figure: Figure, name: string): boolean {
  return name === 'heroes' ? figure.kind === 'hero' : figure.tag === name || figure.group === name;
}

export const called = (game: Scene, name: string): Figure[] =>
  game.state.figures.filter((figure) => isCalled(figure, name) && cellsOf(figure).length > 0);

/** A place on the map, or else wherever the figures with that tag stand. */
export function cellsAt(game: Scene, name: string): readonly Cell[] {
  return game.board.layout.places.get(name) ?? called(game, name).flatMap(cellsOf);
}

export const isNoted = ({ state }: Scene, note: string | undefined): boolean =>
  note === undefined || state.notes.includes(note);
