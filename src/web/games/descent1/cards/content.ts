import { createContext, use } from 'react';
import type { Content } from '../../../../games/descent1/model/cards';
import { content } from '../in-use';

/** The cards of the game on show. A campaign rewrites some. */
export const ContentContext = createContext<Content | undefined>(undefined);

export const useContent = (): Content => use(ContentContext) ?? content;
