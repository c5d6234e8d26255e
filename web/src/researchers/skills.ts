import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { SkillLevel, SkillName } from '@parley/schema';

export const skillLabels: Record<SkillName, MessageDescriptor> = {
  WEB: msg`Web applications`,
  API: msg`APIs`,
  AUTHENTICATION: msg`Authentication and SSO`,
  BUSINESS_LOGIC: msg`Business logic`,
  ANDROID: msg`Android`,
  IOS: msg`iOS`,
  DESKTOP: msg`Desktop applications`,
  CLOUD: msg`Cloud`,
  CONTAINERS: msg`Containers and Kubernetes`,
  NETWORK: msg`Networks`,
  ACTIVE_DIRECTORY: msg`Active Directory`,
  SUPPLY_CHAIN: msg`CI/CD and supply chain`,
  CODE_REVIEW: msg`Code review`,
  CRYPTOGRAPHY: msg`Cryptography`,
  REVERSE_ENGINEERING: msg`Reverse engineering`,
  BINARY_EXPLOITATION: msg`Binary exploitation`,
  FUZZING: msg`Fuzzing`,
  HARDWARE: msg`Hardware and IoT`,
  RADIO: msg`Radio and wireless`,
  INDUSTRIAL_SYSTEMS: msg`Industrial systems`,
  SMART_CONTRACTS: msg`Smart contracts`,
  MACHINE_LEARNING: msg`AI and machine learning`,
  RECONNAISSANCE: msg`Reconnaissance and OSINT`,
  SOCIAL_ENGINEERING: msg`Social engineering`,
};

export const levelLabels: Record<SkillLevel, MessageDescriptor> = {
  BEGINNER: msg`Beginner`,
  INTERMEDIATE: msg`Intermediate`,
  ADVANCED: msg`Advanced`,
  EXPERT: msg`Expert`,
};
