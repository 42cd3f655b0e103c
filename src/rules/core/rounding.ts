// Sums of tenths and thirds can fall just short of a whole number, and must not be rounded down for that.
const TOLERANCE = 1e-9;

export function roundDown(value: number): number {
  return Math.floor(value + TOLERANCE) || 0;
}

export function roundUp(value: number): number {
  return Math.ceil(value - TOLERANCE) || 0;
}

/** The book's square brackets. */
export function truncate(value: number): number {
  return value < 0 ? roundUp(value) : roundDown(value);
}

/** Halves go away from zero, so that a trait costs what its opposite gives. */
export function roundNearest(value: number): number {
  return truncate(value + Math.sign(value) / 2);
}

/** Keeps a fraction, but removes floating-point error and -0. */
export function exact(value: number): number {
  return Math.round(value * 1e10) / 1e10 || 0;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
