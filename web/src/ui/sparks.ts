// The particles of a celebration. Each one's place is a formula of time, so a slow frame loses nothing.
import { SUIT_PATHS } from '../art/suits';

export type Occasion = 'peak' | 'milestone' | 'payout' | 'win' | 'jackpot';
type Paint = (pen: CanvasRenderingContext2D, turn: number) => void;

/** Lengths are pixels and times are seconds. */
export interface Spark {
  born: number;
  life: number;
  x: number;
  y: number;
  heading: number;
  speed: number;
  /** How quickly the air stops it, per second. */
  drag: number;
  gravity: number;
  size: number;
  spin: number;
  paint: Paint;
}

const TURN = 2 * Math.PI;
const UP = -TURN / 4;
const GOLDS = ['#fff3c4', '#ffd95e', '#f3b93f'];
const BRIGHTS = [...GOLDS, '#ff5d6c', '#5fd4ff', '#7cf0ad', '#ffffff'];
const STAR = new Path2D('M0-50Q6-6 50 0 6 6 0 50-6 6-50 0-6-6 0-50Z');
const CROWN = new Path2D('M-21 17-25-11-11-1 0-24 11-1 25-11 21 17Z');
const SHAPES = [...Object.values(SUIT_PATHS), 'M-45-22h90v44h-90Z'].map((d) => new Path2D(d));

const between = (low: number, high: number) => low + Math.random() * (high - low);
const anyOf = <T>(things: T[]) => things[Math.floor(Math.random() * things.length)] as T;
const many = <T>(length: number, make: (at: number) => T) =>
  Array.from({ length }, (_, at) => make(at));

const flat =
  (shape: Path2D, colour: string): Paint =>
  (pen, turn) => {
    if (shape !== STAR) pen.scale(1, Math.cos(turn * 1.7));
    pen.fillStyle = colour;
    pen.fill(shape);
  };

const coin: Paint = (pen, turn) => {
  const facing = Math.cos(turn * 1.5);
  const disc = (x: number, radius: number, colour: string) => {
    pen.beginPath();
    pen.ellipse(x, 0, radius * Math.max(0.08, Math.abs(facing)), radius, 0, 0, TURN);
    pen.fillStyle = colour;
    pen.fill();
  };
  disc(8 * Math.sin(turn * 1.5), 50, '#a8700f');
  disc(0, 50, facing > 0.85 ? '#fff3c4' : '#ffdf78');
  disc(0, 40, '#eeb233');
  pen.scale(facing, 1);
  pen.fillStyle = '#fff0b8';
  pen.fill(CROWN);
};

function burst(x: number, y: number, born: number, reach: number, colours: string[]): Spark[] {
  return many(54, (at) => ({
    born,
    life: between(0.8, 1.4),
    x,
    y,
    heading: (at / 54) * TURN,
    speed: reach * 4 * (at % 3 ? between(0.85, 1) : between(0.3, 0.6)),
    drag: 4,
    gravity: reach * 1.3,
    size: reach * between(0.07, 0.17),
    spin: between(-3, 3),
    paint: flat(STAR, anyOf(colours)),
  }));
}

function fireworks(width: number, height: number, count: number): Spark[] {
  const reach = Math.min(width, height) * 0.26;
  return many(count, (at) => {
    const x = width * (at % 2 ? between(0.08, 0.35) : between(0.65, 0.92));
    return burst(x, height * between(0.12, 0.45), 0.25 + at * 0.42, reach, [
      anyOf(BRIGHTS),
      '#fff3c4',
    ]);
  }).flat();
}

function confetti(width: number, height: number): Spark[] {
  const lean = Math.atan2(width / 2, height);
  return many(190, (at) => ({
    born: (at % 3) * 0.55 + between(0, 0.2),
    life: between(2.6, 3.6),
    x: at % 2 ? 0 : width,
    y: height,
    heading: UP + (at % 2 ? 1 : -1) * lean * between(0.15, 1.4),
    speed: Math.hypot(width / 2, height) * between(1.3, 3.2),
    drag: 2.4,
    gravity: height * 0.55,
    size: Math.sqrt(width * height) * between(0.012, 0.026),
    spin: between(-5, 5),
    paint: flat(anyOf(SHAPES), anyOf(BRIGHTS)),
  }));
}

function fountain(width: number, height: number, coins: number): Spark[] {
  return many(coins, (at) => ({
    born: at * 0.02,
    life: 2.8,
    x: width / 2,
    y: height + 40,
    heading: UP + between(-0.5, 0.5) * Math.atan2(width * 0.8, height),
    speed: height * between(1.3, 1.95),
    drag: 0.2,
    gravity: height * 1.6,
    size: Math.sqrt(width * height) * between(0.03, 0.055),
    spin: between(2, 5),
    paint: coin,
  }));
}

export function sparksFor(
  occasion: Occasion,
  width: number,
  height: number,
  at?: { x: number; y: number },
  step = 1,
): Spark[] {
  const stars = (reach: number) =>
    burst(at?.x ?? width / 2, at?.y ?? height / 3, 0, Math.min(width, height) * reach, GOLDS);
  if (occasion === 'peak') return stars(0.24);
  if (occasion === 'milestone') return stars(0.12 + 0.04 * step);
  if (occasion === 'payout')
    return [...fountain(width, height, 8 * step), ...fireworks(width, height, step - 1)];
  const win = [
    ...fireworks(width, height, occasion === 'win' ? 6 : 10),
    ...confetti(width, height),
  ];
  return occasion === 'win' ? win : [...win, ...fountain(width, height, 170)];
}

export function draw(pen: CanvasRenderingContext2D, spark: Spark, time: number) {
  const age = time - spark.born;
  if (age < 0 || age > spark.life) return;
  const coasted = (1 - Math.exp(-spark.drag * age)) / spark.drag;
  const fallen = (spark.gravity / spark.drag) * (age - coasted);
  const turn = spark.heading + spark.spin * age;
  pen.save();
  pen.globalAlpha = Math.min(1, (spark.life - age) / 0.5);
  pen.translate(
    spark.x + Math.cos(spark.heading) * spark.speed * coasted,
    spark.y + Math.sin(spark.heading) * spark.speed * coasted + fallen,
  );
  pen.rotate(turn / 2);
  pen.scale(spark.size / 100, spark.size / 100);
  spark.paint(pen, turn);
  pen.restore();
}
