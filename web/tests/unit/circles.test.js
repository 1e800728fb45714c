import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const isFile = (path) => existsSync(path) && statSync(path).isFile();

/** The files that `file` imports, be it lazily or only for their types. */
const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from |import[ (])'(\.[^'?]*)['?]/g)]
    .map(([, path]) => join(dirname(file), path))
    .flatMap((path) => [path, `${path}.ts`, join(path, 'index.ts')].find(isFile) ?? []);

test('no files import each other in a circle', () => {
  const [seen, circles] = [new Set(), []];
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of importsOf(file)) visit(next, [...trail, file]);
  }
  for (const entry of ['site/main.ts', 'site/door.ts', 'site/search.worker.ts', 'api/http-door.ts'])
    visit(join('src', entry), []);
  expect(seen.size).toBeGreaterThan(250);
  expect(circles).toEqual([]);
});
