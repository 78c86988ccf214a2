/** SVG path data in a box of 512 by 512: `first` has the icons that the shell names, and `rest` all others. */
declare module 'virtual:game-icons/*' {
  const outlines: Readonly<Partial<Record<import('./icon-names').IconName, string>>>;
  export default outlines;
}
