const neighbourCount = 10;

/** Those nearest to a report, each weighted by its lead over the first that isn't. */
function neighbourhoodOf(cosines: number[], self: number) {
  const nearest = cosines.toSpliced(self, 1).sort((one, other) => other - one);
  const floor = nearest[neighbourCount - 1] ?? 0;
  // A report is of its own neighbourhood, but no more so than its nearest neighbour.
  return cosines.with(self, nearest[0] ?? 0).map((cosine) => Math.max(cosine - floor, 0));
}

/**
 * From the cosines of some reports with each other, how far each has the same neighbours as the
 * first, from 0 to 1. Two reports of one flaw are near the same others, whatever their own words.
 */
export function sharedNeighbours(cosines: number[][]): number[] {
  const neighbourhoods = cosines.map(neighbourhoodOf);
  const [first = []] = neighbourhoods;
  return neighbourhoods.map((other) => {
    const product = other.reduce((sum, weight, at) => sum + weight * (first[at] ?? 0), 0);
    return product && product / (Math.hypot(...first) * Math.hypot(...other));
  });
}
