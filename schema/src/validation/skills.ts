/** What a researcher can be skilled in. Values are stored: add, never rename. */
export const skillNames = [
  'WEB',
  'API',
  'AUTHENTICATION',
  'BUSINESS_LOGIC',
  'ANDROID',
  'IOS',
  'DESKTOP',
  'CLOUD',
  'CONTAINERS',
  'NETWORK',
  'ACTIVE_DIRECTORY',
  'SUPPLY_CHAIN',
  'CODE_REVIEW',
  'CRYPTOGRAPHY',
  'REVERSE_ENGINEERING',
  'BINARY_EXPLOITATION',
  'FUZZING',
  'HARDWARE',
  'RADIO',
  'INDUSTRIAL_SYSTEMS',
  'SMART_CONTRACTS',
  'MACHINE_LEARNING',
  'RECONNAISSANCE',
  'SOCIAL_ENGINEERING',
] as const;
export type SkillName = (typeof skillNames)[number];

export const skillLevels = ['BEGINNER', 'INTERMEDIATE', 'ADVANCED', 'EXPERT'] as const;
export type SkillLevel = (typeof skillLevels)[number];
