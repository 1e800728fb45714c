export const sources = Object.values(
  import.meta.glob<string>('./*.ftl', { query: '?raw', import: 'default', eager: true }),
);
export const { url } = import.meta;
