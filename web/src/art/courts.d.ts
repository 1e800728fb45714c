declare module 'virtual:courts' {
  /** The address of each court card's picture. Made by `art/courts.js`. */
  const pictures: Partial<Record<string, string>>;
  export default pictures;
}
