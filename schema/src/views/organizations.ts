import { boolean, integer, text } from 'drizzle-orm/pg-core';
import { assetStatuses, assetTypes } from '../assets';
import { planFeatures, planPackages, planTiers } from '../plans';
import { groupAccessModes, groupKinds } from '../validation/group';
import { currencies } from '../vocabulary';
import { id, published, role } from './published';

export const organizationFacts = published
  .view('organization_facts', {
    id: id(),
    name: text().notNull(),
    currency: text({ enum: currencies }).notNull(),
  })
  .existing();

/** Each user's role in each organization that they can access. */
export const organizationRoles = published
  .view('organization_roles', {
    userId: id(),
    organizationId: id(),
    role: role(),
    hasBillingAccess: boolean().notNull(),
  })
  .existing();

/** What each organization's plan gives it. */
export const organizationPlans = published
  .view('organization_plans', {
    id: id(),
    tier: text({ enum: planTiers }).notNull(),
    package: text({ enum: planPackages }).notNull(),
    features: text({ enum: planFeatures }).array().notNull(),
    assetLimit: integer().notNull(),
    pentestLimit: integer().notNull(),
  })
  .existing();

/** The groups of researchers that programs can take as their audiences. */
export const researcherGroups = published
  .view('researcher_groups', {
    id: id(),
    organizationId: id(),
    name: text().notNull(),
    kind: text({ enum: groupKinds }).notNull(),
    accessMode: text({ enum: groupAccessModes }).notNull(),
  })
  .existing();

/** The researchers who count in each of those groups now. */
export const researcherGroupMembers = published
  .view('researcher_group_members', { groupId: id(), userId: id() })
  .existing();

/** The assets that are not deleted. */
export const assetFacts = published
  .view('asset_facts', {
    id: id(),
    organizationId: id(),
    title: text().notNull(),
    type: text({ enum: assetTypes }).notNull(),
    status: text({ enum: assetStatuses }).notNull(),
    monitoringPerimeters: text().array().notNull(),
  })
  .existing();

/** Each user's role on each asset that they can access. */
export const assetRoles = published
  .view('asset_roles', { userId: id(), assetId: id(), role: role() })
  .existing();

/** Each verified domain that has a provider, while the plan includes it. */
export const signOnDomains = published
  .view('sign_on_domains', {
    domain: text().notNull(),
    organizationId: id(),
    issuer: text().notNull(),
    clientId: text().notNull(),
    sealedSecret: text().notNull(),
    assumesVerifiedEmail: boolean().notNull(),
  })
  .existing();
