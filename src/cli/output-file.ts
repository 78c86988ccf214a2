import { closeSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { BadRequest } from '../games/scenario';
import { fileFault } from './user-file';

/** A file that is opened before the work begins, and takes the place of any old one only once it is whole. */
export class OutputFile {
  private readonly target: string;
  private readonly draft: string | undefined;
  private handle: number | undefined;

  constructor(
    private readonly path: string,
    private readonly flag: string,
  ) {
    const found = this.tried(() => statSync(path, { throwIfNoEntry: false }));
    this.target = found?.isFile() ? realpathSync(path) : path;
    // A pipe or a device cannot be replaced, so it is written to as it is.
    this.draft = found && !found.isFile() ? undefined : `${this.target}.${process.pid}.tmp`;
    this.handle = this.tried(() => openSync(this.draft ?? path, 'w'));
  }

  write(text: string): void {
    this.tried(() => this.handle !== undefined && writeFileSync(this.handle, text));
  }

  keep(): void {
    this.close();
    this.tried(() => this.draft && renameSync(this.draft, this.target));
  }

  /** Harmless after `keep`. */
  discard(): void {
    this.close();
    if (this.draft) rmSync(this.draft, { force: true });
  }

  private close(): void {
    if (this.handle !== undefined) closeSync(this.handle);
    this.handle = undefined;
  }

  private tried<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const isNoFolder = (error as NodeJS.ErrnoException).code === 'ENOENT';
      const fault = isNoFolder ? 'There is no such folder.' : fileFault(error);
      throw new BadRequest(`Cannot write ${this.path}. ${fault} Give ${this.flag} another file.`);
    }
  }
}
