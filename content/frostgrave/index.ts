import brokenForum from './broken-forum.yaml?raw';
import crypt from './crypt.yaml?raw';
import hallOfNiches from './hall-of-niches.yaml?raw';

/** The tables that a battle between warbands can be fought on, by id. */
export const tableFiles: Readonly<Record<string, string>> = {
  'broken-forum': brokenForum,
  'hall-of-niches': hallOfNiches,
};

export const cryptFiles: Readonly<Record<string, string>> = { crypt };
