/** A circle as part of a path, drawn clockwise. One path of many shapes is far quicker to build than many elements. */
export function circle(x: number, y: number, radius: number): string {
  const half = (across: number) => `a${radius} ${radius} 0 0 1 ${across} 0`
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}z`
}
