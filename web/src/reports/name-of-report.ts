export interface NamedReport {
  number: number | null;
  title: string;
  alias: string | null;
}

/** How the team refers to a submitted report. */
export const nameOfReport = ({ number, title, alias }: NamedReport) =>
  `#${number} ${alias ?? title}`;
