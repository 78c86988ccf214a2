import type { ReactElement } from 'react';
import type { Card, Content } from '../../../../games/descent1/model/cards';
import { rulesText } from '../../../../games/descent1/text/cards';
import { unique } from '../../../../kernel/lists';
import { Tip } from '../../../ui/Tip';
import { content } from '../in-use';
import { useContent } from './content';

// An ability and the effect that it causes share a name, and the player wants both.
const keywordCards = ({ abilities, effects, orders }: Content): Card[] =>
  [abilities, effects, orders].flatMap((cards) => Object.values<Card>(cards));

const KEYWORDS = new Set(keywordCards(content).map(({ name }) => name));

const longestFirst = [...KEYWORDS].sort((a, b) => b.length - a.length);
const KEYWORD = new RegExp(`\\b(${longestFirst.map((name) => name.replace(/\W/g, '\\$&')).join('|')})\\b`);

/** The keywords that these lines name. */
export function keywordsIn(lines: readonly string[]): string[] {
  return unique(lines.flatMap((line) => line.split(KEYWORD).filter((part) => KEYWORDS.has(part))));
}

export function Meaning({ keyword }: { keyword: string }): ReactElement {
  const inPlay = useContent();
  const lines = keywordCards(inPlay).flatMap((card) => (card.name === keyword ? rulesText(inPlay, card) : []));
  return (
    <p>
      <strong>{keyword}.</strong> {unique(lines).join(' ')}
    </p>
  );
}

/** A line of rules, in which each keyword explains itself. */
export function Explained({ text, except }: { text: string; except?: string }): ReactElement {
  return (
    <>
      {text.split(KEYWORD).map((part, index) =>
        KEYWORDS.has(part) && part !== except ? (
          <Tip key={index} tip={<Meaning keyword={part} />} onTap>
            <span className="keyword">{part}</span>
          </Tip>
        ) : (
          part
        ),
      )}
    </>
  );
}
