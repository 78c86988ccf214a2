import { createContext } from 'react';
import { content } from '../../../../games/descent1/content';
import type { Content } from '../../../../games/descent1/model/cards';

/** The cards of the game on show. A campaign rewrites some. */
export const ContentContext = createContext<Content>(content);
