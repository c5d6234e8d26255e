// Selections of every figure, to be placed in a query.

const span = 'span { from to since before }';
const money = '{ amount currency }';
const severities = '{ critical high medium low none }';
const durations = '{ count average median percentile90 }';

const reports = `reports {
  received researchers new toReview accepted wontFix rejected duplicates notABug outOfScope
  informative spam dropped rewarding fixing closed fixed awaitingReward rewarded relevance acceptanceRate
  receivedBySeverity ${severities} acceptedBySeverity ${severities} unfixedBySeverity ${severities}
}`;

export const everyTime = `{ triage ${durations} payment ${durations} resolution ${durations} }`;

export const everyMeasure = `{
  ${span} ${reports} vulnerabilities { code reportCount } times ${everyTime}
  spending {
    currency paidReportCount rewards ${money} missions ${money} fees ${money} vat ${money} cost ${money}
    averageReward ${money}
  }
}`;

export const everyFigure = (step) => `{
  total ${everyMeasure} overTime(step: ${step}) ${everyMeasure}
  topVulnerabilities { code reportCount } lastActivityAt
}`;

export const everyOwnFigure = `{
  ${span} ${reports} programCount topVulnerabilities { code reportCount } earnings ${money}
  averageRewards { severity reportCount amount ${money} } kudosByMonth { ${span} kudos }
}`;

export const everyVocFigure = (step) => `{
  figures ${everyFigure(step)}
  byWorkspace { workspace { id } total ${everyMeasure} }
  wallets { workspace { id } balance ${money} refilled ${money} }
}`;

export const place = '{ rank username kudos acceptedReportCount }';
