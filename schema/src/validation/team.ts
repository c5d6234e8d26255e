import * as z from 'zod/mini';
import { memberRoles } from '../roles';
import { newAccountRules } from './account';
import { emailAddress } from './email-address';

export const memberRoleRules = z.object({ role: z.enum(memberRoles) });

export const memberInvitationRules = z.object({ email: emailAddress, ...memberRoleRules.shape });

export const invitedSignUpRules = z.extend(newAccountRules, { email: emailAddress });
