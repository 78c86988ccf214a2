import { catalog } from '../games/catalog';
import { tasksFor } from '../sim/tasks';

export const { think, play, conform, importSave, faultInFiles } = tasksFor(catalog);
