import type { ReactElement, ReactNode } from 'react';

export function Masthead({ title, kind }: { title: string; kind: string }): ReactElement {
  return (
    <header>
      <h1>{title}</h1>
      <p>{kind}</p>
    </header>
  );
}

export function Story({ text }: { text: string | undefined }): ReactNode {
  return text && <p className="print-story">{text}</p>;
}

/** Each fact is a label and its text. One with no text is left out. */
export function Facts({
  facts,
}: {
  facts: readonly (readonly [string, string | number | false | undefined])[];
}): ReactNode {
  return facts.map(
    ([label, text], index) =>
      text !== undefined &&
      text !== false &&
      text !== '' && (
        <p key={index}>
          <strong>{label}.</strong> {text}
        </p>
      ),
  );
}

export function Rules({ lines }: { lines: readonly string[] }): ReactNode {
  return (
    lines.length > 0 && (
      <ul className="print-rules">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    )
  );
}

export function Table({
  title,
  columns,
  rows,
}: {
  title: string;
  columns: readonly string[];
  rows: readonly (readonly ReactNode[])[];
}): ReactNode {
  return (
    rows.length > 0 && (
      <>
        <h2>{title}</h2>
        <table aria-label={title}>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {row.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </>
    )
  );
}
