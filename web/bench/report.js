/** Every figure so far, by its name. */
export const rows = {};

/** The sample that this share of them do not exceed. */
export function quantile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

/** The target applies to the sample at `share`: 1 is the worst. A figure may have none. */
export function report(name, samples, target, share = 1) {
  if (!samples.length) throw new Error(`Nothing was measured for "${name}".`);
  const at = (part) => Number(quantile(samples, part).toFixed(2));
  rows[name] = { n: samples.length, median: at(0.5), '95%': at(0.95), worst: at(1) };
  if (target) Object.assign(rows[name], { target, met: at(share) <= target });
}
