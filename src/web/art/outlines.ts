import first from 'virtual:game-icons/first';
import { create } from 'zustand';

/** The icons that have been fetched. The front page needs few, and the rest are most of its weight. */
export const useOutlines = create(() => first);
