declare module 'virtual:courts' {
  /** Each court card, and its picture as SVG. Made by `art/courts.js`. */
  const pictures: [card: string, svg: string][];
  export default pictures;
}
