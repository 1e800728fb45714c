// The table of dailies, which the site has as a file for each year.
const FILES = import.meta.glob<string>('../../../crates/app/dailies/*.tsv', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** A year's file, or null if it cannot be fetched. */
export async function fetchDailies(year: number): Promise<string | null> {
  const [, url] = Object.entries(FILES).find(([path]) => path.endsWith(`/${year}.tsv`)) ?? [];
  if (!url) return null;
  const text = (response: Response) => (response.ok ? response.text() : null);
  return fetch(url)
    .then(text)
    .catch(() => null);
}
