// The shapes of the TriPeaks landscape, in a box of 1600 by 1000. A fixed seed keeps it the same.
type Point = [x: number, y: number];

export const SHORE = 760;

let seed = 41;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const between = (low: number, high: number) => low + random() * (high - low);
const outline = (points: Point[]) =>
  `M${points.map(([x, y]) => `${Math.round(x)} ${Math.round(y)}`).join(' ')}Z`;

/** A broken line from one point to another, made by nudging midpoints. */
function crag(from: Point, to: Point, roughness: number, depth = 4): Point[] {
  if (!depth) return [from, to];
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const nudge = between(-roughness, roughness);
  const middle: Point = [from[0] + dx / 2 - dy * nudge, from[1] + dy / 2 + dx * nudge];
  const half = (a: Point, b: Point) => crag(a, b, roughness, depth - 1);
  return [...half(from, middle), ...half(middle, to).slice(1)];
}

function mountain(x: number, y: number, spread: number) {
  const top: Point = [x, y];
  const left = crag(top, [x - spread, SHORE], 0.09).reverse();
  const right = crag(top, [x + spread, SHORE], 0.09);
  const spine = crag(top, [x - spread * 0.1, SHORE], 0.26);
  const snowLine = Array.from({ length: 25 }, (_, at): Point => {
    const depth = at % 2 ? between(0.34, 0.47) : between(0.24, 0.32);
    return [x + (at - 12) * (16 + depth * 18) + between(-6, 6), y + (SHORE - y) * depth];
  });
  return {
    body: outline([...left, ...right]),
    shade: outline([...spine.reverse(), ...right]),
    snow: outline([[x - 260, y], ...snowLine, [x + 260, y]]),
  };
}

/** A line of hills through `heights`, spaced evenly from edge to edge. */
function ridge(heights: number[], roughness: number): string {
  const step = 1600 / (heights.length - 1);
  const line = heights
    .slice(1)
    .flatMap((y, at) => crag([at * step, heights[at] ?? y], [(at + 1) * step, y], roughness, 3));
  return outline([[0, SHORE], ...line, [1600, SHORE]]);
}

function pine(x: number, foot: number, height: number, tiers: number): string {
  const side = (way: number) =>
    Array.from({ length: tiers }, (_, tier): Point[] => {
      const down = (tier + 1) / tiers;
      const reach = way * height * down * between(0.17, 0.23);
      const y = foot - height * (1 - down);
      return [
        [x + reach, y],
        [x + reach * 0.45, y - height * 0.012],
      ];
    }).flat();
  return outline([[x, foot - height], ...side(1), ...side(-1).reverse()]);
}

const many = (count: number, shape: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => shape(at)).join('');

export const mountains = [
  mountain(440, 330, 470),
  mountain(1170, 315, 480),
  mountain(800, 215, 520),
];
export const farHills = ridge([520, 470, 560, 500, 560, 520, 560, 460, 530], 0.16);
export const foothills = ridge([620, 660, 700, 725, 740, 728, 695, 665, 610], 0.06);
export const treeLine = many(190, (at) => {
  const height = between(16, 30) + Math.abs(at - 95) * between(0.3, 0.65);
  return pine(at * 8.5 + between(-4, 4), SHORE + 1, height, 3);
});
export const nearPines = many(14, (at) => {
  const inward = (at >> 1) * 44 + between(-12, 12);
  const height = (470 - inward * 1.15) * between(0.75, 1);
  return pine(at % 2 ? inward : 1600 - inward, 975 + inward * 0.1, height, 11);
});
export const ripples = many(46, () => {
  const down = random() ** 1.6;
  const x = 800 + between(-1, 1) * (380 + down * 260);
  return `M${Math.round(x - 40)} ${Math.round(SHORE + 8 + down * 190)}h${Math.round(between(20, 110))}`;
});
export const stars = many(
  110,
  () => `M${between(0, 100).toFixed(1)} ${(random() ** 1.5 * 45).toFixed(1)}h.01`,
);
