/** What a critical report is worth, in whole euros or dollars. These are starting points, not market data. */
const criticalRewards = {
  API: 4_000,
  DATABASE_SERVER: 6_000,
  DOMAIN_CONTROLLER: 8_000,
  IOT: 5_000,
  IP_RANGE: 3_000,
  MOBILE_APPLICATION: 3_000,
  SERVER: 5_000,
  WEB_APPLICATION: 4_000,
  OTHER: 2_000,
};

export type TestedThing = keyof typeof criticalRewards;
export type Box = 'BLACK' | 'GREY';

/** Accounts and documents spare a researcher part of the work. */
const boxFactors: Record<Box, number> = { BLACK: 1, GREY: 0.75 };

/** A reward table in minor units, each amount rounded to 50 euros or dollars. */
export function suggestRewards(thing: TestedThing, box: Box) {
  const share = (part: number) =>
    Math.round((criticalRewards[thing] * boxFactors[box] * part) / 50) * 50 * 100;
  return {
    lowReward: share(0.04),
    mediumReward: share(0.15),
    highReward: share(0.5),
    criticalReward: share(1),
  };
}
