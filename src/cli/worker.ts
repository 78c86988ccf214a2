import { catalog, keptKinds } from '../games/catalog';
import { tasksFor } from '../sim/tasks';

export const { think, explain, play, conform, importSave, outline, deeds, faultInFiles, tidy } = tasksFor(
  catalog,
  keptKinds,
);
