// The words of coordinated disclosure. Values are stored: add, never rename.

export const disclosureCredits = ['USERNAME', 'NAME', 'ANONYMOUS'] as const;
export type DisclosureCredit = (typeof disclosureCredits)[number];

export const disclosureOutcomes = ['FIXED', 'WONT_FIX', 'DUPLICATE', 'NOT_ACCEPTED'] as const;
export type DisclosureOutcome = (typeof disclosureOutcomes)[number];

/** Package registries as OSV names them, each with its scheme in a `vers:` range. */
export const versionSchemes = {
  ConanCenter: 'conan',
  CRAN: 'cran',
  'crates.io': 'cargo',
  'GitHub Actions': 'github',
  Go: 'golang',
  Hackage: 'hackage',
  Hex: 'hex',
  Maven: 'maven',
  npm: 'npm',
  NuGet: 'nuget',
  Packagist: 'composer',
  Pub: 'pub',
  PyPI: 'pypi',
  RubyGems: 'gem',
  SwiftURL: 'swift',
} as const;
export type Ecosystem = keyof typeof versionSchemes;

export const ecosystems = Object.keys(versionSchemes).filter(
  (name): name is Ecosystem => name in versionSchemes,
);

export const advisoryFormats = ['osv', 'csaf'] as const;
export type AdvisoryFormat = (typeof advisoryFormats)[number];

/** The public addresses, which the app, the feeds and the advisories all give. */
export const disclosurePaths = {
  page: (id: string) => `/disclosures/${id}`,
  advisory: (id: string, format: AdvisoryFormat) => `/files/disclosures/${id}/${format}`,
  list: (programId: string) => `/disclosures/programs/${programId}`,
  feed: (programId: string) => `/files/programs/${programId}/disclosures.atom`,
};
