import rest from 'virtual:game-icons/rest';
import { useOutlines } from './outlines';

useOutlines.setState(rest);

/** Whatever imports this is fetched together with every icon. */
export const outlines = useOutlines.getState();
