import { cards } from '../cards';
import { readWarband, writeWarband } from './file';

/** A legal warband's file, in its usual form. An illegal one is refused. */
export const tidyWarband = (text: string): string => writeWarband(readWarband(cards, text));
