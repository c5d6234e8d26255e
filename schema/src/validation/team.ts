import * as z from 'zod/mini';
import { memberRoles } from '../roles';
import { newAccountRules } from './account';
import { emailAddress } from './email-address';
import type { PasswordLimits } from './password';

export const memberRoleRules = z.object({ role: z.enum(memberRoles) });

export const memberInvitationRules = z.object({ email: emailAddress, ...memberRoleRules.shape });

export const invitedSignUpRules = (limits: PasswordLimits) =>
  z.extend(newAccountRules(limits), { email: emailAddress });
