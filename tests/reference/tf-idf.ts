/**
 * The plain method that suggestions must beat: the cosine of logarithmic word counts, weighted by
 * rarity among these reports. Gives a function that ranks the reports before one, by their places.
 */
export function rankByTfIdf(reports) {
  const counts = reports.map(({ title, body }) => {
    const count = new Map();
    for (const word of `${title} ${body}`.toLowerCase().match(/[\p{L}\p{N}_]{2,}/gu)) {
      count.set(word, (count.get(word) ?? 0) + 1);
    }
    return count;
  });
  const holders = new Map();
  for (const word of counts.flatMap((count) => [...count.keys()])) {
    holders.set(word, (holders.get(word) ?? 0) + 1);
  }

  const vectors = counts.map((count) => {
    const weights = [...count].map(([word, times]) => [
      word,
      (1 + Math.log(times)) * Math.log(reports.length / holders.get(word)),
    ]);
    const length = Math.hypot(...weights.map(([, weight]) => weight));
    return new Map(weights.map(([word, weight]) => [word, weight / length]));
  });

  return (place) => {
    const own = [...vectors[place]];
    const cosines = vectors
      .slice(0, place)
      .map((other) =>
        own.reduce((sum, [word, weight]) => sum + weight * (other.get(word) ?? 0), 0),
      );
    return [...cosines.keys()].sort((one, other) => cosines[other] - cosines[one]);
  };
}
