// An organization's plan is a tier and a package. These values are stored: add, never rename.

export const planTiers = ['PROJECT', 'ENTERPRISE', 'CORPORATE'] as const;
export type PlanTier = (typeof planTiers)[number];

export const planPackages = ['BUG_BOUNTY', 'VDP', 'VOC', 'CUSTOM', 'NO_PLAN'] as const;
export type PlanPackage = (typeof planPackages)[number];

export const planFeatures = [
  'DASHBOARD',
  'VDP',
  'BUG_BOUNTY',
  'PENTEST',
  'VOC',
  'AUDIT_LOG',
  'SINGLE_SIGN_ON',
  'CUSTOM_TERMS',
  'CUSTOM_VDP_POLICY',
  'HYPERION',
] as const;
export type PlanFeature = (typeof planFeatures)[number];

const beyondProject: PlanFeature[] = [
  'AUDIT_LOG',
  'SINGLE_SIGN_ON',
  'CUSTOM_TERMS',
  'CUSTOM_VDP_POLICY',
  'HYPERION',
];

export const tierContents: Record<PlanTier, { assetLimit: number; features: PlanFeature[] }> = {
  PROJECT: { assetLimit: 3, features: [] },
  ENTERPRISE: { assetLimit: 15, features: beyondProject },
  CORPORATE: { assetLimit: 45, features: beyondProject },
};

const everyProgram: PlanFeature[] = ['DASHBOARD', 'VDP', 'BUG_BOUNTY', 'PENTEST'];

/** A custom package also has whatever an admin has put in it. */
export const packageContents: Record<PlanPackage, { pentests: number; features: PlanFeature[] }> = {
  BUG_BOUNTY: { pentests: 1, features: everyProgram },
  VDP: { pentests: 0, features: ['DASHBOARD', 'VDP'] },
  VOC: { pentests: 10, features: [...everyProgram, 'VOC'] },
  CUSTOM: { pentests: 0, features: ['DASHBOARD'] },
  NO_PLAN: { pentests: 0, features: [] },
};
