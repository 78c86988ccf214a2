// For tsconfig.portable.json, which cannot take this from `vite/client` without the DOM's types.
declare module '*?raw' {
  const text: string;
  export default text;
}
