declare module 'virtual:game-icons' {
  /** SVG path data in a box of 512 by 512. */
  const outlines: Readonly<Record<import('./icon-names').IconName, string>>;
  export default outlines;
}
