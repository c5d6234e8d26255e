import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { CvssVersion } from '@parley/schema';
import * as scales from './scales';

export interface MetricGuide {
  name: MessageDescriptor;
  question: MessageDescriptor;
  scale: scales.Scale;
}

type Guides = Record<string, MetricGuide>;

const inBothVersions: Guides = {
  AV: {
    name: msg`Attack vector`,
    question: msg`From where can the attack be made?`,
    scale: scales.attackVector,
  },
  PR: {
    name: msg`Privileges required`,
    question: msg`What rights does the attacker need beforehand?`,
    scale: scales.privileges,
  },
  CR: {
    name: msg`Confidentiality requirement`,
    question: msg`How much does secrecy matter for this asset?`,
    scale: scales.level,
  },
  IR: {
    name: msg`Integrity requirement`,
    question: msg`How much does correct data matter for this asset?`,
    scale: scales.level,
  },
  AR: {
    name: msg`Availability requirement`,
    question: msg`How much does it matter that this asset stays up?`,
    scale: scales.level,
  },
};

const confidentiality = {
  name: msg`Confidentiality`,
  question: msg`What can the attacker read?`,
  scale: scales.confidentiality,
};
const integrity = {
  name: msg`Integrity`,
  question: msg`What can the attacker change?`,
  scale: scales.integrity,
};
const availability = {
  name: msg`Availability`,
  question: msg`What can the attacker take down?`,
  scale: scales.availability,
};
const interaction = { name: msg`User interaction`, question: msg`Must a victim do something?` };
const exploit = { name: msg`Exploit maturity`, question: msg`How ready is a working attack?` };

const version3: Guides = {
  ...inBothVersions,
  AC: {
    name: msg`Attack complexity`,
    question: msg`Does success depend on things beyond the attacker’s control?`,
    scale: scales.complexity3,
  },
  UI: { ...interaction, scale: scales.interaction3 },
  S: {
    name: msg({ message: 'Scope', context: 'CVSS' }),
    question: msg`Does the harm reach beyond the vulnerable component?`,
    scale: scales.scope,
  },
  C: confidentiality,
  I: integrity,
  A: availability,
  E: { ...exploit, scale: scales.exploit3 },
  RL: {
    name: msg`Remediation level`,
    question: msg`What remedy exists today?`,
    scale: scales.remediation,
  },
  RC: {
    name: msg`Report confidence`,
    question: msg`How sure is it that the vulnerability is real?`,
    scale: scales.confidence,
  },
};

const version4: Guides = {
  ...inBothVersions,
  AC: {
    name: msg`Attack complexity`,
    question: msg`Must the attacker defeat a built-in defence?`,
    scale: scales.complexity4,
  },
  AT: {
    name: msg`Attack requirements`,
    question: msg`Must the system be in a particular state?`,
    scale: scales.requirements,
  },
  UI: { ...interaction, scale: scales.interaction4 },
  VC: confidentiality,
  VI: integrity,
  VA: availability,
  SC: {
    ...confidentiality,
    name: msg`Subsequent confidentiality`,
    question: msg`What can the attacker read in other systems?`,
  },
  SI: {
    ...integrity,
    name: msg`Subsequent integrity`,
    question: msg`What can the attacker change in other systems?`,
  },
  SA: {
    ...availability,
    name: msg`Subsequent availability`,
    question: msg`What can the attacker take down in other systems?`,
  },
  E: { ...exploit, scale: scales.exploit4 },
  S: { name: msg`Safety`, question: msg`Could someone be physically hurt?`, scale: scales.safety },
  AU: {
    name: msg`Automatable`,
    question: msg`Can a script attack many targets from start to finish?`,
    scale: scales.yesOrNo,
  },
  R: {
    name: msg({ message: 'Recovery', context: 'CVSS' }),
    question: msg`How does the service come back after an attack?`,
    scale: scales.recovery,
  },
  V: {
    name: msg`Value density`,
    question: msg`How much does a single attack put within reach?`,
    scale: scales.density,
  },
  RE: {
    name: msg`Response effort`,
    question: msg`How much work is a first response?`,
    scale: scales.level,
  },
  U: {
    name: msg`Provider urgency`,
    question: msg`How urgent does the supplier say that it is?`,
    scale: scales.urgency,
  },
};

/** A modified metric, such as MAV, asks what the base metric does. */
export function guideTo(metric: string, version: CvssVersion): MetricGuide | undefined {
  const guides = version === '4.0' ? version4 : version3;
  return guides[metric.replace(/^M/, '')];
}
