// Measures the program's page and the site, or the one that is named: `page`, `site`, `deals`, `results`, `screens`, `setup` or `saves`.
// docs/benchmarks.md gives the methods. Exits with 1 if a target is missed.
import { rows } from './report.js';

for (const part of process.argv[2] ? [process.argv[2]] : ['page', 'site'])
  await import(`./${part}.js`);

console.table(rows);
process.exitCode = Object.values(rows).some(({ met }) => met === false) ? 1 : 0;
