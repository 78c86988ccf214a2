import castleOfDragons from './castle-of-dragons.yaml?raw';
import cauldronOfTears from './cauldron-of-tears.yaml?raw';
import cousinDurnog from './cousin-durnog.yaml?raw';
import manticoresMaze from './manticores-maze.yaml?raw';
import theHive from './the-hive.yaml?raw';
import tombOfIce from './tomb-of-ice.yaml?raw';

export const files: Readonly<Record<string, string>> = {
  'cauldron-of-tears': cauldronOfTears,
  'cousin-durnog': cousinDurnog,
  'the-hive': theHive,
  'castle-of-dragons': castleOfDragons,
  'manticores-maze': manticoresMaze,
  'tomb-of-ice': tombOfIce,
};
