const PLACES = 512;

/** Stands in front of a look-up by name whose answers never change. It is quicker than a map or a record. */
export class NameCache<T> {
  private readonly names: string[] = new Array<string>(PLACES).fill('');
  private readonly values = new Array<T | undefined>(PLACES).fill(undefined);

  constructor(private readonly lookUp: (name: string) => T) {}

  get(name: string): T {
    const last = name.length - 1;
    const place = (last * 97 + name.charCodeAt(0) * 19 + name.charCodeAt(last)) & (PLACES - 1);
    const value = this.values[place];
    return value !== undefined && this.names[place] === name ? value : this.fetch(name, place);
  }

  private fetch(name: string, place: number): T {
    const value = this.lookUp(name);
    this.names[place] = name;
    return (this.values[place] = value);
  }
}
