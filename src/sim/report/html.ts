/** Markup that is safe to show. Only `html` makes it, so any other text that gets into a page is escaped. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | false | undefined | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === undefined) return '';
  if (typeof content === 'number') return `${Math.round(content * 100) / 100}`;
  if (typeof content === 'string') return content.replace(/[&<>"']/g, (letter) => ENTITIES[letter] ?? '');
  return content.map(markupOf).join('');
}

/** An attribute's value must be in quotes. */
export function html(template: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(template.map((part, index) => part.replace(/\n\s*/g, '\n') + markupOf(contents[index])).join(''));
}
