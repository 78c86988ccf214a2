/** Something wrong in a file. Lines and columns count from 1. */
export interface Fault {
  line: number;
  column: number;
  /** The cause, and a likely fix. */
  message: string;
}

export function describeFault(file: string, { line, column, message }: Fault): string {
  return `${file}:${line}:${column}: ${message}`;
}
