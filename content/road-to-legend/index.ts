import collapsedColumns from './levels/01-collapsed-columns.yaml?raw';
import quietPond from './locations/quiet-pond.yaml?raw';

export const files: Readonly<Record<string, string>> = {
  'levels/collapsed-columns': collapsedColumns,
  'locations/quiet-pond': quietPond,
};
